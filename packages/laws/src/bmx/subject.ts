import { type BmxOptions, type BmxRun, type BmxSetup, createBmxRun, type HeldInput } from "hangtime/modes";
import {
  BMX_STATS,
  type BmxSiteOptions,
  type BmxStatName,
  type BmxTuning,
  type GroundPoint,
  resolveStats,
  type SetPieceLayout,
} from "hangtime/vehicles";
import type { ScenarioFile } from "../law.ts";
import { createRig, type Rig } from "../rig.ts";

/** What the BMX laws are pointed at. Whatever is left out is Hangtime's own. */
export interface BmxSubject extends Omit<BmxOptions, "others"> {
  stats?: BmxTuning;
  /** Used in place of generated ground, by the laws that hold on any ground. */
  ground?: BmxSiteOptions["ground"];
  /** Whether to add the laws of set pieces. Left out, they are added for a tuning that pumps, pops or grabs. */
  setPieces?: boolean;
}

export type BmxScenario = ScenarioFile<BmxSetup>;

/** Nothing but gravity. */
export const COASTING: BmxTuning = { drag: 0, minSpeed: 0 };

export interface BmxRig extends Rig<BmxScenario, BmxRun> {
  stats: Record<BmxStatName, number>;
  scenario(
    ground: readonly GroundPoint[],
    start: BmxSetup["start"],
    inputs: readonly HeldInput[],
    stats?: BmxTuning,
    layout?: SetPieceLayout,
  ): BmxScenario;
}

export function createBmxRig(subject: BmxSubject): BmxRig {
  const rig = createRig(subject, createBmxRun, {
    course: {
      mode: "bmx",
      ground: [
        [0, 0],
        [1, 0],
      ],
    },
  });
  return {
    ...rig,
    stats: resolveStats(BMX_STATS, subject.stats),
    scenario: (ground, start, inputs, stats, layout) => ({
      course: { mode: "bmx", ground, ...layout },
      stats: { ...subject.stats, ...stats },
      start,
      inputs,
    }),
  };
}
