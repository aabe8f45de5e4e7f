import { atan, TAU, wrapAngle } from "../maths.ts";
import { qualityOf } from "../quality.ts";
import type { BmxComponents, Hazard } from "./components.ts";
import { BMX_STATS } from "./stats.ts";

export interface Verdict {
  /** Whether the rider rides away. */
  clean: boolean;
  /** Whole turns, either way round. A crash has none. */
  turns: number;
  /** The bike's angle less the ground's, in [-π, π): positive is nose high (rad). */
  miss: number;
}

/**
 * Judges a touchdown from the bike's unwrapped angle. Turns are counted against the ground and not from
 * the take-off, because a clean backflip from an up-slope to a down-slope is less than a full circle.
 */
export function judgeLanding(
  bikeAngle: number,
  groundAngle: number,
  tolerance: number = BMX_STATS.landingTolerance.default,
): Verdict {
  const difference = bikeAngle - groundAngle;
  const miss = wrapAngle(difference);
  const clean = Math.abs(miss) <= tolerance;
  return { clean, turns: clean ? Math.round(Math.abs(difference) / TAU) : 0, miss };
}

/** The verdict, by its own stats, if a bike came down now on ground at this angle. A wall or a grab is a crash. */
export function judgeBmx(
  { Transform, Bmx, BmxStats }: BmxComponents,
  bike: number,
  groundAngle: number,
): Verdict & { perfect: boolean; quality: number; hazard?: Hazard } {
  const isWall = groundAngle * Math.sign(Bmx.vx[bike]) > atan(BmxStats.wallGrade[bike]);
  const hazard = isWall ? "wall" : Bmx.grab[bike] > 0 ? "grab" : undefined;
  const tolerance = BmxStats.landingTolerance[bike];
  const { clean, turns, miss } = judgeLanding(Transform.pitch[bike], groundAngle, hazard ? -1 : tolerance);
  const perfect = clean && Math.abs(miss) <= BmxStats.perfectTolerance[bike];
  return { clean, turns, miss, hazard, perfect, quality: clean ? qualityOf(miss, tolerance) : 0 };
}
