import { gateAt, type RoverRun } from "hangtime/modes";
import { clamp, lerp, roverGroundSpeed, wrapAngle } from "hangtime/vehicles";
import { createFollower, ease, follow, smoothStep } from "../../render/motion.ts";
import { type Camera, createCamera, type Point3 } from "../../render/perspective.ts";
import type { Frame, Placement } from "../view.ts";

/** What the camera follows. It knows nothing of pitch and roll, so a flip leaves it steady. */
export interface CameraTarget extends Point3 {
  heading: number;
  speed: number;
  /** Where the route goes from here (rad). */
  onward: number;
  /** Of a flight. */
  landing?: Point3;
}

type Shot = Pick<Frame, "width" | "height" | "seconds" | "behindMenu" | "reducedMotion">;

/** How far off it stands (m), how far above the rover (rad), and how far below the line of sight the rover is (rad). */
const WIDE = { distance: 12, elevation: 0.33, below: 0.2 };
const TALL = { distance: 12.5, elevation: 0.46, below: 0.16 };
/** Among a corridor's craters it stands higher, or the ridges between them would be too thin to steer along. */
const OVERLOOK = { distance: 5, elevation: 0.13 };
/** It looks down this much more steeply than a flight falls, so that the landing shows over the rover (rad). */
const OVER_THE_ROOF = 0.3;
/** Neither the rover nor its landing is further than this below the line of sight (rad). */
const LOWEST = 0.38;
/** Above the ground, for itself and for its sight of the rover (m). */
const CLEARANCE = 1.3;
/** m/s. */
const FAST = 35;
/** It looks at the way this far on (m). */
const LOOK_AHEAD = 45;

export function targetOf(
  { stores, ground }: RoverRun,
  entity: number,
  placement: Placement,
  landing?: Point3,
): CameraTarget {
  return {
    ...placement,
    speed: roverGroundSpeed(stores, entity),
    onward: ground ? gateAt(ground.way, stores.Tally.along[entity] + LOOK_AHEAD).heading : 0,
    landing: stores.Airborne.on[entity] === 1 ? landing : undefined,
  };
}

export function createChase(
  floorAt: (x: number, z: number) => number,
  isCorridor: boolean,
): (frame: Shot, rover: CameraTarget) => Camera {
  const [height, dive, pullBack, menu, lead] = Array.from({ length: 5 }, () => createFollower());
  let [heading, rush, lift] = [0, 0, 0];
  return ({ seconds, behindMenu, reducedMotion, ...screen }, rover) => {
    const { x, z, landing } = rover;
    const tall = 1 - smoothStep(0.6, 1.3, screen.width / screen.height);
    const aside = follow(menu, behindMenu ? 1 : 0, 3, seconds);
    const framing = (name: keyof typeof WIDE): number => lerp(WIDE[name], TALL[name], tall);
    const overlook = isCorridor ? 1 - aside : 0;
    rush = ease(rush, Math.min(Math.abs(rover.speed) / FAST, 1), 2, seconds);

    // It looks into the bend, and the faster the further.
    const bend = landing ? 0 : clamp(0.5 * Math.sin(rover.onward - rover.heading), -0.2, 0.2) * (0.4 + rush);
    const wanted = rover.heading + follow(lead, bend, 4, seconds);
    heading = wanted + ease(wrapAngle(heading - wanted), 0, 5, seconds);
    const yaw = heading - 0.55 * aside;
    const [east, north] = [Math.sin(yaw), Math.cos(yaw)];

    const floorAhead = (range: number): number => floorAt(x + range * east, z + range * north);
    const range = landing ? Math.hypot(landing.x - x, landing.z - z) : 0;
    const fall = landing
      ? Math.atan2(rover.y - landing.y, range + 4)
      : Math.min(...[25, 45, 70].map((at) => (rover.y - floorAhead(at)) / at));
    const steeper = follow(
      dive,
      clamp(fall + OVER_THE_ROOF - framing("elevation"), -0.04, 0.7) * (1 - aside),
      4,
      seconds,
    );
    const elevation = framing("elevation") + overlook * OVERLOOK.elevation + steeper - 0.14 * aside;
    const aloft = follow(pullBack, landing ? clamp(0.3 * (rover.y - landing.y), 0, 5) : 0, 2.5, seconds);
    const distance = framing("distance") + overlook * OVERLOOK.distance + aloft - rush;
    const back = distance * Math.cos(elevation);

    // It lags the rover's rise and fall a little, so that a hop climbs the screen.
    const y = clamp(follow(height, rover.y, 16, seconds), rover.y - 1.2, rover.y + 1.2) + 1;
    const free = y + distance * Math.sin(elevation);
    const needed = [0.35, 0.7, 1].map(
      (share) => y + (floorAhead(-share * back) + share * CLEARANCE - y) / share - free,
    );
    lift = Math.max(ease(lift, 0, 3, seconds), ...needed);
    const eye = { x: x - back * east, y: free + lift, z: z - back * north };

    const toRover = Math.atan2(eye.y - y, back);
    const foot = landing ?? rover;
    const toFoot = Math.atan2(eye.y - foot.y, Math.hypot(foot.x - eye.x, foot.z - eye.z));
    const zoom = reducedMotion ? 1 : 1.04 - 0.16 * rush - 0.3 * Math.min(steeper, 0.3);
    return createCamera({
      ...eye,
      heading: yaw,
      tilt: Math.max(
        toRover - framing("below") * (1 - 0.5 * aside) - 0.35 * Math.min(steeper, 0.3),
        toFoot - LOWEST,
      ),
      focal: zoom * Math.min(0.95 * screen.height, 1.2 * screen.width),
      centre: {
        x: screen.width * (0.5 + 0.22 * aside * (1 - tall)),
        y: screen.height * (0.5 - 0.27 * aside * tall),
      },
    });
  };
}
