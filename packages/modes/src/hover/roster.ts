// Who the rivals are, and how well they ride at each difficulty.

import type { HoverBikeName } from "hangtime/vehicles";
import type { Difficulty, HoverCourse } from "./course.ts";
import type { RivalSlot } from "./grid.ts";
import { FLAT_OUT, type HoverStyle } from "./style.ts";

export interface Rival {
  name: string;
  /** What a player will see it do. */
  habit: string;
}

/** Each bike has its own rider, who sits out when a seat takes it. */
export const HOVER_RIVALS: Readonly<Record<HoverBikeName, Rival>> = {
  racer: { name: "Metronome", habit: "Lands clean" },
  cruiser: { name: "Breaker", habit: "Works the waves" },
  stunt: { name: "Corkscrew", habit: "Loves a trick" },
  scout: { name: "Smuggler", habit: "Cuts corners" },
  sparrow: { name: "Sidewinder", habit: "Drifts every bend" },
};

/** What each rival does at every difficulty. */
const HABITS: Record<HoverBikeName, Partial<HoverStyle>> = {
  racer: { aims: true, starts: true, sloppiness: 0.3 },
  cruiser: { pumps: true, surfs: true },
  stunt: { tricks: true },
  scout: { shortcuts: true },
  sparrow: { drifts: true },
};

const PLAIN = {
  tucks: false,
  drifts: false,
  pumps: false,
  surfs: false,
  tricks: false,
  shortcuts: false,
  starts: false,
};

/** What they all do. None of it depends on the circuit, or on how the race is going. */
const SKILLS: Record<Difficulty, Partial<HoverStyle>> = {
  easy: { ...PLAIN, aims: false, spare: 0.5, sloppiness: 0.8, pace: 23.5 },
  normal: { ...PLAIN, spare: 0.5, sloppiness: 0.5, pace: 34 },
  hard: { spare: 1.1, sloppiness: 0.45 },
};

/** Each place further back on the grid lifts off this much sooner, so that the field strings out (m/s). */
const PACE_A_PLACE = 0.6;

/** A lane on a racing line is far narrower than one through a gate, so rivals take wider ones there. */
const LANES_ON_A_LINE = 2;

/** `place` is on the grid, from 0 at the front. */
export function rivalStyle(
  { line }: HoverCourse,
  slot: RivalSlot,
  place: number,
  difficulty: Difficulty,
): HoverStyle {
  const style = { ...FLAT_OUT, ...SKILLS[difficulty], ...HABITS[slot.bike] };
  return {
    ...style,
    lane: slot.lane * (line ? LANES_ON_A_LINE : 1),
    pace: style.pace - PACE_A_PLACE * place,
  };
}
