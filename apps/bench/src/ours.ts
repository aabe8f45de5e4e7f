// The real modes: every system, rule and event.
import { advance, createBmxRun, createHoverRun, createRoverRun, type Run, toCommand } from "hangtime/modes";
import { writeControls } from "hangtime/modes/internal";
import { restore, snapshot } from "hangtime/sim";
import {
  BMX,
  BMX_TUNING,
  bmxStart,
  HOVER,
  hoverStart,
  ROVER,
  ROVER_TUNING,
  roverStart,
  type Start,
} from "./courses.ts";
import type { Ride } from "./ride.ts";

const FULL_THROTTLE = toCommand({ throttle: 1 });

export function bmx(count: number): Ride & { state: Run } {
  const [start, ...others] = starts(count, bmxStart);
  return rideOf(createBmxRun({ course: BMX, stats: BMX_TUNING, start }, { others }), "x");
}

export function hover(count: number): Ride {
  const [start, ...others] = starts(count, hoverStart);
  return rideOf(createHoverRun({ course: HOVER, start }, { others }), "z");
}

export function rover(count: number): Ride {
  const [start, ...others] = starts(count, roverStart);
  return rideOf(createRoverRun({ course: ROVER, stats: ROVER_TUNING, start }, { others }), "z");
}

function starts(count: number, startOf: (i: number) => Start): Start[] {
  return Array.from({ length: count }, (_, i) => startOf(i));
}

function rideOf(state: Run, along: "x" | "z"): Ride & { state: Run } {
  const { field, stores } = state;
  for (const vehicle of field) writeControls(stores.Controls, vehicle, FULL_THROTTLE);
  return {
    state,
    run(ticks: number): void {
      for (let tick = 0; tick < ticks; tick++) advance(state, FULL_THROTTLE);
    },
    reached: (vehicle: number): number => stores.Transform[along][field[vehicle]],
  };
}

/** `spare` is whether each snapshot overwrites the last, as a session's do, or has a new buffer. */
export function rollback(spare: boolean): { bytes: number; act(): void } {
  const { state, run } = bmx(1);
  run(120);
  const saved = snapshot(state);
  return { bytes: saved.byteLength, act: () => restore(state, snapshot(state, spare ? saved : undefined)) };
}

export function resimulate(riders: number, ticks: number, savesEach: boolean): () => void {
  const { state, run } = bmx(riders);
  run(120);
  const saved = snapshot(state);
  const frames = Array.from({ length: ticks }, () => snapshot(state));
  return () => {
    restore(state, saved);
    for (let tick = 0; tick < ticks; tick++) {
      run(1);
      if (savesEach || tick === ticks - 1) snapshot(state, frames[tick]);
    }
  };
}
