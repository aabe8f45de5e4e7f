// The physics has a point and an angle. This stands a bike on them, with both wheels on whatever it rides.
import { clamp, type Ground, staysOnGround, wrapAngle } from "hangtime/vehicles";
import { smoothStep } from "../../render/motion.ts";
import type { Placement } from "../view.ts";
import { type BikePose, HALF_WHEELBASE, PIVOT, spaceOf, WHEEL_RADIUS } from "./bike.ts";
import { type Circle, decksOn, loopCircle, sectionAt } from "./set-pieces/geometry.ts";

/** How far off a line, and off a loop, a bike may be and still be on it. A ghost's track cuts corners (units). */
const SLACK = { line: 1.5, loop: 6 };
/** Within the first of these distances from a ring the bike is centred on its point, and past the second it stands on it (units). */
const RING_PULL = [50, 300] as const;

/** What a bike is riding, told from its placement alone, since that is all that a ghost or an old run has. */
export function footingAt(ground: Ground, { x, y, pitch }: Placement): Ground | Circle | undefined {
  const loop = ground.setPieces?.layout.loops
    ?.map((each) => loopCircle(ground, each))
    .find(
      (circle) =>
        Math.abs(Math.hypot(x - circle.x, y - circle.y) - circle.radius) < SLACK.loop &&
        Math.abs(wrapAngle(pitch - Math.atan2(x - circle.x, circle.y - y))) < 0.05,
    );
  const decks = decksOn(ground).filter(({ from, to }) => x >= from && x <= to);
  const lines = [...decks.map(({ line }) => line), ...(sectionAt(ground, x) === "gaps" ? [] : [ground])];
  return loop ?? lines.find((line) => Math.abs(y - line.heightAt(x)) < SLACK.line);
}

/** `askew` is what is left of the angle that a landing missed by. */
export function standOn(
  footing: Ground | Circle,
  placement: Placement,
  size: number,
  speed = 0,
  askew = 0,
): BikePose {
  const { x, pitch } = placement;
  if ("radius" in footing) {
    // The wheels are on a chord, which is inside the curve.
    const inset = (size * HALF_WHEELBASE) ** 2 / (2 * footing.radius);
    return pivotOver(placement, size * PIVOT + inset, pitch, pitch);
  }
  const reach = size * HALF_WHEELBASE * Math.cos(pitch);
  // A front wheel that is about to take off does not dip over the lip first.
  const follows = staysOnGround(footing, x + reach, speed) && sectionAt(footing, x + reach) !== "gaps";
  const angle = follows
    ? Math.atan2(footing.heightAt(x + reach) - footing.heightAt(x - reach), 2 * reach)
    : pitch;
  const pose = pivotOver(placement, size * PIVOT, angle, angle + askew);
  return { ...pose, y: pose.y + deepestWheel(footing, pose, size) };
}

/** `upright` is the way that is up from the point to the pivot. */
export function inAir(ground: Ground, placement: Placement, size: number, upright = 0): BikePose {
  // It is the point that must pass through a ring, so there the eye is shown the point.
  const toRing = (ground.setPieces?.layout.rings ?? []).reduce(
    (least, [x, y]) => Math.min(least, Math.hypot(x - placement.x, y - placement.y)),
    Infinity,
  );
  const pose = pivotOver(
    placement,
    size * PIVOT * smoothStep(...RING_PULL, toRing),
    upright,
    placement.pitch,
  );
  if (sectionAt(ground, placement.x) === "gaps") return pose;
  return { ...pose, y: pose.y + Math.max(0, deepestWheel(ground, pose, size)) };
}

function pivotOver({ x, y }: Placement, height: number, upright: number, angle: number): BikePose {
  return { x: x - height * Math.sin(upright), y: y + height * Math.cos(upright), angle };
}

/** How far the lower wheel is into a line: negative if both are clear. Capped, for a wheel beside a wall. */
function deepestWheel(line: Ground, pose: BikePose, size: number): number {
  const depths = [-HALF_WHEELBASE, HALF_WHEELBASE].map((along) => {
    const hub = spaceOf(pose)(size * along, PIVOT + size * (WHEEL_RADIUS - PIVOT));
    return line.heightAt(hub.x) + (size * WHEEL_RADIUS) / Math.cos(line.angleAt(hub.x)) - hub.y;
  });
  return clamp(Math.max(...depths), -size * PIVOT, size * PIVOT);
}
