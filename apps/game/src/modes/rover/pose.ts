// All that the picture adds to a rover's transform: springs, wheels and tumbles.
import type { RoverRun } from "hangtime/modes";
import { clamp, roverGroundSpeed, TAU, wrapAngle } from "hangtime/vehicles";
import { createFollower, ease, follow } from "../../render/motion.ts";
import { localToWorld } from "../../render/transform.ts";
import type { EventOf, Placement } from "../view.ts";
import { BUGGY, CORNERS, WHEEL } from "./buggy.ts";

export interface Pose {
  /** Of the axles at rest, and of the body on its springs. */
  chassis: Placement;
  body: Placement;
  /** How far each of `CORNERS` has risen (m). */
  travel: number[];
  /** The front wheels' angle, and how far all have rolled (rad). */
  lock: number;
  rolled: number;
}

export interface Poser {
  onEvent(event: EventOf<RoverRun>): void;
  pose(placement: Placement, seconds: number): Pose;
}

/** How far a wheel can drop and rise (m). */
const TRAVEL = { droop: -0.3, bump: 0.3 };
/** A tumble is one roll, which lifts the rover this far (m). */
const TUMBLE_HEIGHT = 1.5;

export function createPoser({ stores, site: { terrain } }: RoverRun, entity: number): Poser {
  const { Airborne, Controls, Rover, RoverStats } = stores;
  const squat = createFollower();
  const travel = CORNERS.map(() => 0);
  let [lock, rolled, sunk, pitch, roll] = [0, 0, 0, 0, 0];
  return {
    onEvent(event): void {
      if (event.type === "land") squat.velocity = Math.min(7, 2 + 2 * Airborne.seconds[entity]);
      if (event.type === "stall") squat.velocity = 4;
    },
    pose(placement, seconds): Pose {
      const [inAir, isStalled] = [Airborne.on[entity] === 1, Rover.stalledFor[entity] > 0];
      const speed = roverGroundSpeed(stores, entity);
      // Held in a crater, the wheels spin for nothing. At speed they are slowed, or they would strobe.
      const tread = isStalled ? 5 * Controls.throttle[entity] : clamp(speed, -6, 6);
      rolled = seconds === Infinity ? 0 : rolled + (tread * seconds) / WHEEL.radius;
      lock = ease(lock, 0.42 * Controls.steer[entity], 10, seconds);
      sunk = ease(sunk, isStalled ? 1 : 0, isStalled ? 12 : 3, seconds);
      // A landing sets the hull to the slope in one tick, which the eye needs longer for.
      const settle = (shown: number, wanted: number): number =>
        wanted + ease(wrapAngle(shown - wanted), 0, inAir ? 60 : 22, seconds);
      [pitch, roll] = [settle(pitch, placement.pitch), settle(roll, placement.roll)];

      const tumble = (Rover.tumblingFor[entity] / (RoverStats.tumbleSeconds[entity] || 1)) ** 1.6;
      const bounce = TUMBLE_HEIGHT * Math.sin(Math.PI * tumble) ** 0.6;
      const chassis = turnedAboutMiddle({
        ...placement,
        y: placement.y + bounce - 0.3 * sunk,
        pitch: pitch - 0.35 * bounce - 0.12 * sunk,
        roll: roll + TAU * tumble,
      });
      const place = localToWorld(chassis);
      for (const [i, { side, end }] of CORNERS.entries()) {
        const { x, y, z } = place(side * WHEEL.track, 0, end * WHEEL.base);
        const reach = clamp(terrain.heightAt(x, z) - 0.3 * sunk - y, TRAVEL.droop, TRAVEL.bump);
        travel[i] = Math.max(reach, ease(travel[i], reach, 14, seconds));
      }
      const sway = -0.2 * lock * clamp(speed / 20, -1, 1) * (inAir ? 0 : 1);
      const body = { ...chassis, ...place(0, -follow(squat, 0, 9, seconds), 0), roll: chassis.roll + sway };
      return { chassis, body, travel, lock, rolled };
    },
  };
}

/** A placement is of the ground under the rover, but it should flip about its middle. */
export function turnedAboutMiddle(placement: Placement): Placement {
  return {
    ...placement,
    ...localToWorld({ ...placement, y: placement.y + BUGGY.middle })(0, -BUGGY.middle, 0),
  };
}
