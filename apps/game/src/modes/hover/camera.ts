import type { HoverRun } from "hangtime/modes";
import { clamp, hoverSpeed, type LandingForecast, lerp, wrapAngle } from "hangtime/vehicles";
import { createFollower, ease, follow, smoothStep } from "../../render/motion.ts";
import { type Camera, createCamera, type Point3 } from "../../render/perspective.ts";
import type { Frame, Placement, Scene } from "../view.ts";

type Floor = NonNullable<Scene["floorAt"]>;

/** Where a camera stands, from the point that it looks at. */
export interface Orbit {
  heading: number;
  tilt: number;
  distance: number;
}

/** The camera stays this far above whatever is below it, and this far from a cliff (m). */
const FREEBOARD = 0.7;
const BERTH = 1.2;
/** What stands this far over the bike is not looked over: the camera comes in front of it (m). */
const CLIFF = 4;
/** How many places between the bike and the camera are tried. */
const STEPS = 10;
/** The landing is kept within this share of the picture's lower half. */
const LOWEST = 0.72;

/**
 * Follows from behind, and never pitches or rolls with the bike. It lags the heading and leans toward the course, so a
 * turn shows the bike's side. In a high flight it hangs back and low, so that the landing shows beneath the bike.
 */
export function createChase(
  { stores, sea }: HoverRun,
  followed: number,
  floorAt: Floor,
): (frame: Frame, landing?: LandingForecast) => Camera {
  const [height, flight, raised] = [createFollower(), createFollower(), createFollower()];
  let [heading, rush, aside, room, dip] = [0, 0, 0, 1, 0];
  return (frame, landing) => {
    const { seconds, width, time, reducedMotion } = frame;
    const { vx, vz } = stores.Hover;
    const bike = frame.placementOf(followed);
    const speed = hoverSpeed(stores, followed);
    const slip = speed > 4 ? wrapAngle(Math.atan2(vx[followed], vz[followed]) - bike.heading) : 0;
    const wanted = bike.heading + (landing ? 0.9 : 0.55) * slip;
    heading = wanted + ease(wrapAngle(heading - wanted), 0, 6.5, seconds);
    rush = ease(rush, clamp(speed / 42, 0, 1.2), 3, seconds);
    aside = ease(aside, frame.behindMenu ? 1 : 0, 2, seconds);
    const high = follow(flight, landing ? smoothStep(2, 9, bike.y - landing.y) : 0, 5, seconds);
    // It follows only some of the bike's rise and fall, or a jump would look like the sea dropping.
    const water = sea.heightAt(bike.x, bike.z, time);
    const steady = follow(height, lerp(bike.y, water + 1.2, 0.25), 7, seconds);
    const y = clamp(steady, bike.y - 1.5 - 0.7 * high, bike.y + 0.3);

    const tall = frame.height > width;
    const target = { ...bike, y: y + lerp(tall ? 1.6 : 1.35, 0.6, aside) };
    const bearing = heading - 0.5 * aside;
    const back = lerp(tall ? 8.8 : 9.7, tall ? 7.9 : 8.4, rush) + 3.2 * high;
    const up = back * lerp(tall ? 0.27 : 0.205, 0.1, aside);
    const clear = clearanceBehind(bike, bearing, back, (x, z) => floorAt(x, z, time));
    room = Math.min(clear.share, ease(room, 1, 2.5, seconds));
    // What it cannot have behind the bike, it takes above.
    const over =
      up + follow(raised, Math.max(0, clear.y - target.y - up), 9, seconds) + 0.4 * back * (1 - room);
    const orbit = {
      heading: bearing,
      tilt: Math.atan2(over, room * back),
      distance: Math.hypot(over, room * back),
    };
    const camera = orbitCamera(frame, target, orbit, aside, reducedMotion ? 1 : 0.98 - 0.17 * rush * rush);
    dip = ease(dip, landing ? dipToSee(camera, frame, landing) : 0, 12, seconds);
    return createCamera({
      ...camera,
      y: Math.max(camera.y, floorAt(camera.x, camera.z, time) + FREEBOARD),
      tilt: camera.tilt + dip,
    });
  };
}

/** The share of `back` that is free of cliffs, and the height from which the bike is seen over all else. */
function clearanceBehind(
  bike: Placement,
  heading: number,
  back: number,
  floorAt: (x: number, z: number) => number,
): { share: number; y: number } {
  const reach = back + BERTH;
  let y = -Infinity;
  for (let step = 1; step <= STEPS; step++) {
    const out = (reach * step) / STEPS;
    const rise = floorAt(bike.x - out * Math.sin(heading), bike.z - out * Math.cos(heading)) - bike.y;
    if (rise > CLIFF) return { share: Math.max(0.03, (out - reach / STEPS - BERTH) / back), y };
    y = Math.max(
      y,
      bike.y + Math.min(CLIFF + FREEBOARD, ((rise + FREEBOARD) * back) / Math.max(out, back / 2)),
    );
  }
  return { share: 1, y };
}

/** How much further down a camera must look (rad). It never loses the bike for it. */
function dipToSee(camera: Camera, { height }: Frame, { x, y, z }: Point3): number {
  const below = Math.atan2(camera.y - y, Math.hypot(x - camera.x, z - camera.z)) - camera.tilt;
  const edge = Math.atan((LOWEST * (height - camera.centre.y)) / camera.focal);
  return clamp(below - edge, 0, Math.atan((0.6 * camera.centre.y) / camera.focal));
}

/** `aside` is how far the subject has moved out from behind a menu, from 0 to 1. */
export function orbitCamera(
  { width, height }: Frame,
  target: Pick<Placement, "x" | "y" | "z">,
  { heading, tilt, distance }: Orbit,
  aside: number,
  zoom = 1,
): Camera {
  const tall = height > width;
  // A short screen needs the room under the bike for a hint, and any other has more use for the sky.
  const middle = lerp(0.46, 0.56, smoothStep(280, 480, height));
  const back = distance * Math.cos(tilt);
  return createCamera({
    x: target.x - back * Math.sin(heading),
    y: target.y + distance * Math.sin(tilt),
    z: target.z - back * Math.cos(heading),
    heading,
    tilt,
    focal: zoom * Math.min(1.05 * height, 1.25 * width),
    centre: {
      x: width * (tall ? 0.5 : lerp(0.5, 0.73, aside)),
      y: height * (tall ? lerp(0.48, 0.19, aside) : lerp(middle, 0.5, aside)),
    },
  });
}
