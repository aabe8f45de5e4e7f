import {
  clamp,
  cos,
  HOVER_BIKE_NAMES,
  type HoverBikeName,
  type HoverStart,
  lerp,
  type System,
  sin,
} from "hangtime/vehicles";
import { writeControls } from "../core/command.ts";
import { pilotFor } from "./autopilot.ts";
import type { HoverSetup } from "./course.ts";
import type { HoverRun } from "./run.ts";

/** Each rival's place on the grid, to the right of the player and ahead (m), and its lane through the gates. */
const GRID = [
  { aside: -3, ahead: 2.5, lane: -0.15 },
  { aside: 3, ahead: 2.5, lane: 0.15 },
  { aside: -6, ahead: 5, lane: -0.3 },
  { aside: 6, ahead: 5, lane: 0.3 },
];

const DEFAULT_SKILL = 0.5;
/** The skill from which rivals aim their landings, tuck, and drift. */
const AIMS_FROM = 0.25;
const TUCKS_FROM = 0.5;
const DRIFTS_FROM = 0.75;
/** A rival's pace as a multiple of its top speed, with no skill and with all of it. */
const SLOWEST_PACE = 0.9;
const FASTEST_PACE = 2;
/** The share of its pace that an unskilled rival gives up once it leads the player by a whole gate. */
const MERCY = 0.35;

/** The player's bike, then each rival's, with where it starts. */
export function gridFor({
  bike = "racer",
  rivals,
  start = {},
}: HoverSetup): (HoverStart & { bike: HoverBikeName })[] {
  const { x = 0, z = 0, heading = 0, speed } = start;
  const others = HOVER_BIKE_NAMES.filter((name) => rivals && name !== bike).map((name, i) => {
    const { aside, ahead } = GRID[i];
    return {
      bike: name,
      x: x + ahead * sin(heading) + aside * cos(heading),
      z: z + ahead * cos(heading) - aside * sin(heading),
      heading,
      speed,
    };
  });
  return [{ ...start, bike }, ...others];
}

/** Drives the rivals, who wait a little for a player left behind. Reads all that the autopilot does. Writes their Controls. */
export function RivalSystem(run: HoverRun): System {
  const { Controls, Race, BikeStats } = run.stores;
  const skill = run.course.rivalSkill ?? DEFAULT_SKILL;
  const pace = lerp(SLOWEST_PACE, FASTEST_PACE, skill * skill);
  const rivals = run.field.slice(1, 1 + GRID.length).map((bike, i) => {
    const style = {
      aims: skill >= AIMS_FROM,
      tucks: skill >= TUCKS_FROM,
      drifts: skill >= DRIFTS_FROM,
      lane: GRID[i].lane,
      pace: Infinity,
    };
    return { bike, style, pilot: pilotFor(run, bike, style) };
  });
  return (): void => {
    for (const { bike, style, pilot } of rivals) {
      const lead = clamp((Race.progress[bike] - Race.progress[run.player]) * run.circuit.total, 0, 1);
      style.pace = BikeStats.topSpeed[bike] * pace * (1 - MERCY * (1 - skill) * lead);
      writeControls(Controls, bike, pilot());
    }
  };
}
