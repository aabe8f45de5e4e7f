import { type Column, createColumns } from "hangtime/vehicles";
import type { CircuitGate } from "./circuit.ts";
import type { HoverRun } from "./run.ts";

/** What the rules remember about a racer. */
export interface Laps {
  /** The tick on which this lap began, and the best lap so far in ticks, or 0. */
  startTick: Column;
  bestTicks: Column;
  /** How far past the line of its next gate the bike was on the last tick (m), and how far to the right. */
  past: Column;
  aside: Column;
  /** How far to the right of the middle of its last gate the bike crossed it (m). */
  crossedAside: Column;
  /** 1 from going by the next gate on the wrong side of a buoy, until it is passed. */
  missed: Column;
  /** On a course of one gate: how many times the bike has backed through it. Each has to be undone. */
  owed: Column;
  /** The checkpoint button as of the last tick, so that one press is one return. */
  returnHeld: Column;
}

export type LapEvent =
  | { type: "lap"; entity: number; lap: number; ticks: number }
  | { type: "miss"; entity: number; gate: number }
  | { type: "return"; entity: number; x: number; z: number };

export function createLaps(capacity: number): Laps {
  return createColumns(capacity, [
    "startTick",
    "bestTicks",
    "past",
    "aside",
    "crossedAside",
    "missed",
    "owed",
    "returnHeld",
  ]);
}

/** The gate that a bike has to pass next. After the finish it goes on round. A free ride has none. */
export function nextGate({ circuit: { gates }, stores }: HoverRun, bike: number): CircuitGate | undefined {
  return gates.length > 0 ? gates[(stores.Race.checkpoints[bike] | 0) % gates.length] : undefined;
}

/** Notes where a bike is beside its next gate. Call it whenever either has changed by a jump. */
export function sightGate(run: HoverRun, bike: number): void {
  const { Transform, Laps } = run.stores;
  const gate = nextGate(run, bike);
  if (!gate) return;
  const x = Transform.x[bike] - gate.x;
  const z = Transform.z[bike] - gate.z;
  Laps.past[bike] = x * gate.throughX + z * gate.throughZ;
  Laps.aside[bike] = x * gate.throughZ - z * gate.throughX;
}

/** How far round a bike has come, by the straight lines between the gates (m). */
export function metresCome({ stores: { Race }, circuit: { gates, total } }: HoverRun, bike: number): number {
  const passed = Race.progress[bike] * total;
  let metres = 0;
  for (let gate = 0; gate < passed; gate++)
    metres += gates[gate % gates.length].leg * Math.min(1, passed - gate);
  return metres;
}
