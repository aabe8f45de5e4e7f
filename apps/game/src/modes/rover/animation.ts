import type { RoverRun } from "hangtime/modes";
import { clamp, ROVER_STATS, type RoverTerrain, roverGroundSpeed } from "hangtime/vehicles";
import { createFollower, ease, follow } from "../../render/motion.ts";
import type { EventOf, Placement } from "../view.ts";
import { type BuggyPose, WHEEL } from "./buggy.ts";

/** A hop is under two metres high, which from behind would hardly show. It is drawn this much higher. */
const HOP_DRAWN = 2.5;

export interface Animation {
  onEvent(event: EventOf<RoverRun>): void;
  pose(placement: Placement, seconds: number): BuggyPose;
}

/** Springs, wheels and attitude: all that the picture adds to the rover's transform. */
export function createAnimation({ stores, site, rules }: RoverRun, entity: number): Animation {
  const { Airborne, Controls, Rover, RoverStats } = stores;
  const [squat, nose] = [createFollower(), createFollower()];
  let [lock, rolled, sunk] = [0, 0, 0];
  return {
    onEvent({ type }): void {
      if (type === "land") squat.velocity = 7;
      if (type === "stall") squat.velocity = 4;
    },
    pose(placement, seconds): BuggyPose {
      const [inAir, stalled] = [Airborne.on[entity] === 1, Rover.stalledFor[entity] > 0];
      const speed = roverGroundSpeed(stores, entity);
      // Held in a crater, the wheels spin for nothing. At speed they are slowed, or they would strobe.
      const tread = stalled ? 5 * Controls.throttle[entity] : clamp(speed, -7, 7);
      rolled = seconds === Infinity ? 0 : rolled + (tread * seconds) / WHEEL.radius;
      lock = ease(lock, 0.45 * Controls.steer[entity], 10, seconds);
      sunk = ease(sunk, stalled ? 1 : 0, stalled ? 12 : 3, seconds);
      const climb = inAir ? 0.2 * clamp(Rover.vy[entity] / RoverStats.hopSpeed[entity], -1, 1) : 0;
      const pose = restingPose(site.terrain, placement);
      return {
        ...pose,
        y: pose.y - 0.1 * sunk,
        pitch: placement.pitch + follow(nose, climb, 9, seconds) - 0.26 * sunk,
        roll: placement.roll + 0.14 * sunk,
        lock,
        rolled,
        squat: follow(squat, inAir ? -0.16 : 0, 9, seconds),
        sway: -0.22 * lock * clamp(speed / ROVER_STATS.topSpeed.default, -1, 1),
        cans: rules.hopsLeft(entity),
      };
    },
  };
}

/** A pose from a placement alone, which is all that a ghost has. */
export function restingPose(terrain: RoverTerrain, placement: Placement): BuggyPose {
  const floor = terrain.heightAt(placement.x, placement.z);
  const y = floor + HOP_DRAWN * Math.max(0, placement.y - floor);
  return { ...placement, y, lock: 0, rolled: 0, squat: 0, sway: 0, cans: 0 };
}
