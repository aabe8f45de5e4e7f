import { clamp, lerp, type System } from "hangtime/vehicles";
import { writeControls } from "../core/command.ts";
import { pilotFor } from "./autopilot.ts";
import type { Difficulty } from "./course.ts";
import type { RivalSlot } from "./grid.ts";
import { rivalStyle } from "./roster.ts";
import type { HoverRun } from "./run.ts";
import { FLAT_OUT } from "./style.ts";

/** A rival decides on one tick in this many, as often as a player's stick is read. */
const TICKS_A_DECISION = 4;

const DEFAULT_SKILL = 0.5;
/** The skill from which rivals aim their landings, tuck, and drift. */
const AIMS_FROM = 0.25;
const TUCKS_FROM = 0.5;
const DRIFTS_FROM = 0.75;
/** A rival's pace as a multiple of its top speed, with no skill and with all of it. */
const SLOWEST_PACE = 0.9;
const FASTEST_PACE = 2;
/** The share of its pace that an unskilled rival gives up once it leads every seat by a whole gate. */
const MERCY = 0.35;

/** Drives the rivals, who follow the seats in the field. Reads all that the autopilot does. Writes their Controls. */
export function RivalSystem(run: HoverRun, slots: readonly RivalSlot[], difficulty?: Difficulty): System {
  const bikes = slots.map((_, i) => run.field[run.seats.length + i]);
  if (!difficulty) return driveByCourseSkill(run, bikes, slots);
  const pilots = slots.map((slot, i) =>
    pilotFor(run, bikes[i], rivalStyle(run.course, slot, slots.length - 1 - i, difficulty)),
  );
  return (): void => {
    // They take turns, so that no tick costs more than another.
    for (let i = (run.tick - 1) % TICKS_A_DECISION; i < bikes.length; i += TICKS_A_DECISION)
      writeControls(run.stores.Controls, bikes[i], pilots[i]());
  };
}

/** These wait a little when every seat is left behind. */
function driveByCourseSkill(run: HoverRun, bikes: readonly number[], slots: readonly RivalSlot[]): System {
  const { Controls, Race, BikeStats } = run.stores;
  const skill = run.course.rivalSkill ?? DEFAULT_SKILL;
  const pace = lerp(SLOWEST_PACE, FASTEST_PACE, skill * skill);
  const rivals = bikes.map((bike, i) => {
    const style = {
      ...FLAT_OUT,
      aims: skill >= AIMS_FROM,
      tucks: skill >= TUCKS_FROM,
      drifts: skill >= DRIFTS_FROM,
      lane: slots[i].lane,
      pace: Infinity,
    };
    return { bike, style, pilot: pilotFor(run, bike, style) };
  });
  return (): void => {
    let leader = 0;
    for (const seat of run.seats) leader = Math.max(leader, Race.progress[seat]);
    for (const { bike, style, pilot } of rivals) {
      const lead = clamp((Race.progress[bike] - leader) * run.circuit.total, 0, 1);
      style.pace = BikeStats.topSpeed[bike] * pace * (1 - MERCY * (1 - skill) * lead);
      writeControls(Controls, bike, pilot());
    }
  };
}
