import { hypot, TAU, wrapAngle } from "../maths.ts";
import { qualityOf } from "../quality.ts";
import type { RoverComponents, RoverLanding } from "./components.ts";

/** As in `Transform` (rad). */
export interface Tilt {
  pitch: number;
  roll: number;
}

export interface RoverVerdict extends Omit<RoverLanding, "seconds" | "repeats"> {
  /** Whether it drives away. A crash has no quality and no turns. */
  clean: boolean;
}

const WORST_MISS = Math.SQRT2 * Math.PI;

/** Whether any landing could be a crash. */
export function isJudged({ RoverStats }: RoverComponents, rover: number): boolean {
  return RoverStats.landingTolerance[rover] < WORST_MISS;
}

/** The verdict, by a rover's own stats, on a hull that comes down on this ground. Its angles are unwrapped. */
export function judgeRover(
  { RoverStats }: RoverComponents,
  rover: number,
  hull: Tilt,
  ground: Tilt,
): RoverVerdict {
  const pitch = hull.pitch - ground.pitch;
  const roll = hull.roll - ground.roll;
  const miss = hypot(wrapAngle(pitch), wrapAngle(roll));
  const tolerance = RoverStats.landingTolerance[rover];
  const clean = miss <= tolerance;
  const turns = (angle: number): number => (clean ? Math.round(angle / TAU) + 0 : 0);
  return {
    clean,
    miss,
    perfect: clean && miss <= RoverStats.perfectTolerance[rover],
    quality: clean ? qualityOf(miss, tolerance) : 0,
    flips: turns(pitch),
    rolls: turns(roll),
  };
}
