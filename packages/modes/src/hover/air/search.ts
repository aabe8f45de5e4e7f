import { hoverSpeed } from "hangtime/vehicles";
import type { Guide, SearchHints } from "../../core/mode.ts";
import { parTimesOf, type Riders } from "../../solver/par.ts";
import { hoverAutopilot } from "../autopilot.ts";
import type { HoverCourse } from "../course.ts";
import { metresCome } from "../laps.ts";
import { createHoverRun, type HoverRun } from "../run.ts";
import type { HoverStyle } from "../style.ts";

const LANDS = { drifts: false, pumps: false, surfs: false, shortcuts: false, starts: false, tricks: false };

/** The rungs of the ladder. The last does a trick only where a person would have time to. */
export const HOVER_RIDERS: Riders<Partial<HoverStyle>> & { steers: Partial<HoverStyle> } = {
  steers: { ...LANDS, aims: false },
  lands: LANDS,
  works: { tricks: false },
  tricks: { spare: 0.25 },
};

const MARGINS = { bronze: 1.025, silver: 0.3, gold: 1.028 };

/** In metres: speed in hand is worth this many seconds of itself, and a second of boost or of turbo to come this much. */
const WORTH = { speed: 1.3, boost: 10, turbo: 6 };

export const HOVER_AIR_SEARCH: SearchHints<HoverRun> = {
  goal: "gates",
  moves: [
    ...[-1, 0, 1].map((lean) => ({ lean })),
    ...[-0.5, 0.5].map((steer) => ({ steer })),
    ...[false, true].flatMap((held) => [{ drift: held }, { boost: held }]),
  ],
  horizon: 480,
  budget: 700_000,
  medals: { bronze: 1.65, silver: 1.35, gold: 1.1 },
  parTimes: (course) =>
    parTimesOf(
      HOVER_RIDERS,
      MARGINS,
      () => createHoverRun({ course: course as HoverCourse }),
      hoverAutopilot,
    ),
  guide(run: HoverRun): Guide {
    const { stores, player } = run;
    const { Airborne, Hover, BikeStats } = stores;
    return {
      styles: [{ lane: -0.8 }, { lane: 0.8 }, { pumps: false }, { spare: 0 }, { shortcuts: false }].map(
        (style) => hoverAutopilot(run, style),
      ),
      judge(): number {
        const turns = Math.abs(Hover.flips[player]) + Math.abs(Hover.rolls[player]);
        const flight =
          (BikeStats.landingFill[player] * Airborne.seconds[player]) / (BikeStats.fillSeconds[player] || 1);
        const meter =
          Hover.meter[player] + Airborne.on[player] * (flight + turns * BikeStats.trickFill[player]);
        const metres =
          WORTH.speed * hoverSpeed(stores, player) +
          WORTH.boost * meter * BikeStats.boostSeconds[player] +
          WORTH.turbo * (Hover.turboFor[player] + Hover.driftCharge[player]);
        return metresCome(run, player) + metres;
      },
    };
  },
};
