// The physics has a point and an angle. This makes a bike of them, with both wheels on the ground, and a rider.
import type { BmxRun } from "hangtime/modes";
import { BMX_STATS, clamp, type Ground, lerp, staysOnGround, TAU, type Touchdown } from "hangtime/vehicles";
import { createFollower, ease, follow, smoothStep } from "../../render/motion.ts";
import type { EventOf, Placement } from "../view.ts";
import { type BikePose, type Figure, HALF_WHEELBASE, PIVOT, spaceOf, WHEEL_RADIUS } from "./bike.ts";

export interface Animation {
  onEvent(event: EventOf<BmxRun>): void;
  pose(placement: Placement, landing: Touchdown | undefined, seconds: number, size: number): Figure;
}

export function createAnimation({ stores, ground }: BmxRun, entity: number): Animation {
  const { Bmx, BmxStats, Controls } = stores;
  const crouch = createFollower();
  const lean = createFollower();
  /** The way that is up from the physics point to the pivot. In the air it swings toward the landing's. */
  let upright = 0;
  /** What is left of the angle that a landing missed by. */
  let askew = 0;
  let crashSpeed = 0;
  let wheelTurn = 0;
  let crankTurn = 0;

  return {
    onEvent(event): void {
      if (event.type === "land" || event.type === "crash") askew = event.miss;
      if (event.type === "land") crouch.velocity += 22;
      if (event.type === "crash") crashSpeed = event.speed;
    },
    pose(placement, landing, seconds, size): Figure {
      const step = seconds === Infinity ? 0 : seconds;
      const speed = Bmx.speed[entity];
      const throttle = Controls.throttle[entity];
      const down = Bmx.downFor[entity] > 0;
      upright = landing
        ? ease(upright, landing.angle, 3 / (landing.seconds + 0.1), seconds)
        : placement.pitch;
      askew = ease(askew, 0, down ? 5 : 22, seconds);
      // Capped, since spokes that turn too far in a frame seem to run backward.
      wheelTurn += clamp(speed / WHEEL_RADIUS, -26, 26) * step;
      const pedalling = throttle > 0 && !landing && !down;
      crankTurn = pedalling
        ? crankTurn + (6 + Math.min(speed, 600) / 55) * step
        : ease(crankTurn, Math.PI * Math.round(crankTurn / Math.PI), 12, seconds);

      const load = (-ground.curvatureAt(placement.x) * speed * speed) / BmxStats.gravity[entity];
      const folded = landing
        ? 0.2 + (0.8 * Math.abs(Bmx.spin[entity])) / BMX_STATS.topSpin.default
        : 0.14 + 0.5 * load + (pedalling ? 0 : 0.2);
      const bike = landing
        ? inAir(ground, placement, size, upright)
        : onGround(ground, placement, size, speed, askew);
      const figure = {
        bike,
        rider: bike,
        size,
        wheelTurn,
        crankTurn,
        crouch: clamp(follow(crouch, clamp(folded, 0, 1), 14, seconds), 0, 1.1),
        lean: follow(lean, throttle * (landing ? 1 : 0.6), 10, seconds),
        sprawl: 0,
      };
      return down
        ? tumbling(figure, ground, 1 - Bmx.downFor[entity] / BmxStats.remountSeconds[entity], crashSpeed)
        : figure;
    },
  };
}

/** A ghost is only a placement, so it gets one fixed posture. */
export function ghostFigure(ground: Ground, placement: Placement, size = 1): Figure {
  const grounded = placement.y - ground.heightAt(placement.x) < 1;
  const bike = grounded ? onGround(ground, placement, size, 0, 0) : inAir(ground, placement, size, 0);
  return {
    bike,
    rider: bike,
    size,
    wheelTurn: placement.x / 20,
    crankTurn: 0,
    crouch: 0.4,
    lean: 0,
    sprawl: 0,
  };
}

function pivotOver({ x, y }: Placement, size: number, upright: number, angle: number): BikePose {
  return { x: x - size * PIVOT * Math.sin(upright), y: y + size * PIVOT * Math.cos(upright), angle };
}

function inAir(ground: Ground, placement: Placement, size: number, upright: number): BikePose {
  const pose = pivotOver(placement, size, upright, placement.pitch);
  return { ...pose, y: pose.y + Math.max(0, deepestWheel(ground, pose, size)) };
}

function onGround(
  ground: Ground,
  placement: Placement,
  size: number,
  speed: number,
  askew: number,
): BikePose {
  const reach = size * HALF_WHEELBASE * Math.cos(placement.pitch);
  const { x } = placement;
  // A front wheel that is about to take off does not dip over the lip first.
  const follows = staysOnGround(ground, x + reach, speed);
  const angle = follows
    ? Math.atan2(ground.heightAt(x + reach) - ground.heightAt(x - reach), 2 * reach)
    : placement.pitch;
  const pose = pivotOver(placement, size, angle, angle + askew);
  return { ...pose, y: pose.y + deepestWheel(ground, pose, size) };
}

/** How far the lower wheel is into the ground: negative if both are clear. Capped, for a wheel beside a wall. */
function deepestWheel(ground: Ground, pose: BikePose, size: number): number {
  const depths = [-HALF_WHEELBASE, HALF_WHEELBASE].map((along) => {
    const hub = spaceOf(pose)(size * along, PIVOT + size * (WHEEL_RADIUS - PIVOT));
    return ground.heightAt(hub.x) + (size * WHEEL_RADIUS) / Math.cos(ground.angleAt(hub.x)) - hub.y;
  });
  return clamp(Math.max(...depths), -size * PIVOT, size * PIVOT);
}

/** Thrown over the bars, a roll along the ground, and a hop back on. `share` runs from 0 to 1. */
function tumbling(figure: Figure, ground: Ground, share: number, speed: number): Figure {
  const flung = 1 - (1 - Math.min(1, share / 0.68)) ** 2;
  const back = smoothStep(0.74, 1, share);
  const away = flung * (1 - back);
  const throwLength = clamp(speed * 0.2, -110, 110);
  const bounce = Math.abs(Math.sin(2 * Math.PI * flung)) * (1 - flung);

  const bikeX = figure.bike.x + 0.4 * throwLength * away;
  const bikeY = figure.bike.y + ground.heightAt(bikeX) - ground.heightAt(figure.bike.x) + 30 * bounce;
  const x = figure.bike.x + throwLength * away;
  const rolling = ground.heightAt(x) + 15 * figure.size + 56 * bounce;
  const offBike = smoothStep(0, 0.12, share) * (1 - back);
  return {
    ...figure,
    bike: { x: bikeX, y: bikeY, angle: figure.bike.angle - TAU * flung },
    rider: {
      x,
      y: lerp(figure.bike.y, rolling, offBike) + 22 * Math.sin(Math.PI * back),
      angle: figure.bike.angle - TAU * flung - 1.1 * away,
    },
    crouch: lerp(figure.crouch, 0.9, offBike),
    sprawl: offBike,
  };
}
