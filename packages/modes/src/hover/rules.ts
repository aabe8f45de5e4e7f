import { registerQuery } from "bitecs";
import {
  type Column,
  clamp,
  createColumns,
  type HoverStart,
  membersOf,
  placeHover,
  type System,
} from "hangtime/vehicles";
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

/** How far past its gate a bike is put back (m). */
const RETURN_PAST = 1;

export function createLaps(capacity: number): Laps {
  return createColumns(capacity, ["startTick", "bestTicks", "past", "aside", "missed", "owed", "returnHeld"]);
}

/** The gate that a bike has to pass next. After the finish it goes on round. A free ride has none. */
export function nextGate({ circuit: { gates }, stores }: HoverRun, bike: number): CircuitGate | undefined {
  return gates.length > 0 ? gates[(stores.Race.checkpoints[bike] | 0) % gates.length] : undefined;
}

/** 1 for the leader. Finishers rank by their time, and the rest by how far they have come. */
export function placeInRace({ stores: { Race, Laps }, field, tick }: HoverRun, bike: number): number {
  const time = (racer: number): number => Race.finishTick[racer] || Number.MAX_SAFE_INTEGER;
  // On the grid nobody has any progress yet.
  const come = tick === 0 ? Laps.past : Race.progress;
  const lead = (other: number): number => time(bike) - time(other) || come[other] - come[bike];
  return 1 + field.filter((other) => lead(other) > 0).length;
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

/** Stops a bike at the edge of the water. Writes Transform and Hover. */
export function ShoreSystem(run: HoverRun): System {
  const { Transform, Hover } = run.stores;
  const { minX, maxX, minZ, maxZ } = run.circuit.bounds;
  const racers = registerQuery(run.world, [run.stores.Laps]);
  return (): void => {
    for (const bike of membersOf(run.world, racers)) {
      const x = Transform.x[bike];
      const z = Transform.z[bike];
      if (x >= minX && x <= maxX && z >= minZ && z <= maxZ) continue;
      Transform.x[bike] = clamp(x, minX, maxX);
      Transform.z[bike] = clamp(z, minZ, maxZ);
      Hover.vx[bike] = 0;
      Hover.vz[bike] = 0;
    }
  };
}

/** Reads Controls.checkpoint, and stands a lost rider at their last gate, or at the start. Emits `return`. */
export function ReturnSystem(run: HoverRun, start: HoverStart = {}): System {
  const { stores, player: entity } = run;
  const { Transform, Controls, Race, Laps } = stores;
  const { gates } = run.circuit;
  return (): void => {
    const pressed = Controls.checkpoint[entity] > Laps.returnHeld[entity];
    Laps.returnHeld[entity] = Controls.checkpoint[entity];
    if (!pressed || Race.finishTick[entity] > 0) return;
    const gate = Race.checkpoints[entity] > 0 && gates[(Race.checkpoints[entity] - 1) % gates.length];
    const place = gate
      ? {
          x: gate.x + RETURN_PAST * gate.throughX,
          z: gate.z + RETURN_PAST * gate.throughZ,
          heading: gate.heading,
        }
      : { x: start.x, z: start.z, heading: start.heading };
    placeHover(run.site, entity, place);
    sightGate(run, entity);
    Laps.missed[entity] = 0;
    Laps.owed[entity] = 0;
    run.emit({ type: "return", entity, x: Transform.x[entity], z: Transform.z[entity] });
  };
}
