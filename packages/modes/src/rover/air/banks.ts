import { atan2, cos, sin, wrapAngle } from "hangtime/vehicles";
import type { RoverRun } from "../run.ts";
import type { WayPlace } from "./way.ts";

/** A bank turns a rover at this rate (rad/s) and slows it at this (1/s), from this far past the way's edge (m). */
const BANK = { turnRate: 2, drag: 0.5, depth: 3 };

/** The loose foot of a bank slows a rover, and slews one that climbs it back along the way. A drop does no such thing. */
export function turnAtBank(
  { stores, dt }: RoverRun,
  rover: number,
  { point, aside, outside }: WayPlace,
): void {
  const { Transform, Rover } = stores;
  if ((aside < 0 ? point.left : point.right) <= 0) return;
  const share = Math.min(outside / BANK.depth, 1) * dt;
  Rover.speed[rover] /= 1 + BANK.drag * share;
  const off = wrapAngle(Transform.heading[rover] - atan2(point.forwardX, point.forwardZ));
  if (off * aside * Rover.speed[rover] <= 0) return;
  const heading = wrapAngle(
    Transform.heading[rover] - Math.sign(off) * Math.min(BANK.turnRate * share, Math.abs(off)),
  );
  Transform.heading[rover] = heading;
  Rover.forwardX[rover] = sin(heading);
  Rover.forwardZ[rover] = cos(heading);
}
