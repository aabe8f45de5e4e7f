import { type Query, registerQuery } from "bitecs";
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

/** Crossing a gate's line further out than this is just riding elsewhere, not a miss (m). */
const NEAR_MISS = 50;
/** A gate no further on than this from the one just passed is not passed along with it (m). */
const LEAST_LEG = 0.001;
/** How far past its gate a bike is put back (m). */
const RETURN_PAST = 1;
/** The share of a leg's progress that is kept for passing its gate, and again for being further off than its start. */
const EDGE_OF_LEG = 0.001;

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
  const racers = queryRacers(run);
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

/** Reads Transform. Writes Race and Laps. Emits `checkpoint`, `lap`, `finish` and `miss`. */
export function GateSystem(run: HoverRun): System {
  const racers = queryRacers(run);
  return (): void => {
    if (run.circuit.total > 0) for (const bike of membersOf(run.world, racers)) watchGates(run, bike);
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

/** The step is tested as a whole line, against one gate after another, so no speed jumps a gate. */
function watchGates(run: HoverRun, bike: number): void {
  const { Race, Laps } = run.stores;
  while (crossGate(run, bike));
  if (Race.finishTick[bike] > 0) return;
  const past = Laps.past[bike];
  const aside = Laps.aside[bike];
  // The share is never flat, so that a bike far off course is still seen to be getting nearer.
  const left = Math.sqrt(past * past + aside * aside) / (nextGate(run, bike) as CircuitGate).leg;
  const share = left < 1 ? 1 - EDGE_OF_LEG - left * (1 - 2 * EDGE_OF_LEG) : EDGE_OF_LEG / left;
  Race.progress[bike] = (Race.checkpoints[bike] + share) / run.circuit.total;
}

/** Returns true if the bike passed its gate, and the rest of the step has still to be tested. */
function crossGate(run: HoverRun, bike: number): boolean {
  const { Race, Laps } = run.stores;
  const wasPast = Laps.past[bike];
  const wasAside = Laps.aside[bike];
  sightGate(run, bike);
  const past = Laps.past[bike];
  if (wasPast < 0 === past < 0) return false;
  const gate = nextGate(run, bike) as CircuitGate;
  const aside = wasAside + ((Laps.aside[bike] - wasAside) * wasPast) / (wasPast - past);
  const wide = Math.abs(aside) - gate.width / 2;
  if (wide > 0) {
    if (past >= 0 && wide < NEAR_MISS) miss(run, bike);
  } else if (past < 0) {
    if (run.circuit.gates.length === 1 && Race.checkpoints[bike] > 0) Laps.owed[bike]++;
  } else if (Laps.owed[bike] > 0) Laps.owed[bike]--;
  else {
    pass(run, bike);
    const next = nextGate(run, bike) as CircuitGate;
    const x = gate.x + aside * gate.throughZ - next.x;
    const z = gate.z - aside * gate.throughX - next.z;
    const behind = -(x * next.throughX + z * next.throughZ);
    if (behind < LEAST_LEG) return false;
    Laps.past[bike] = -behind;
    Laps.aside[bike] = x * next.throughZ - z * next.throughX;
    return true;
  }
  return false;
}

function miss(run: HoverRun, entity: number): void {
  const { Race, Laps } = run.stores;
  if (Laps.missed[entity] === 1 || Race.finishTick[entity] > 0) return;
  Laps.missed[entity] = 1;
  run.emit({ type: "miss", entity, gate: Race.checkpoints[entity] % run.circuit.gates.length });
}

function pass(run: HoverRun, entity: number): void {
  const { Race, Laps } = run.stores;
  const { gates, total } = run.circuit;
  const index = Race.checkpoints[entity]++;
  Laps.missed[entity] = 0;
  sightGate(run, entity);
  if (index >= total) return;
  run.emit({ type: "checkpoint", entity, index });
  if ((index + 1) % gates.length > 0) return;
  const ticks = run.tick - Laps.startTick[entity];
  Laps.startTick[entity] = run.tick;
  Laps.bestTicks[entity] = Math.min(ticks, Laps.bestTicks[entity] || ticks);
  run.emit({ type: "lap", entity, lap: (index + 1) / gates.length, ticks });
  if (index + 1 < total) return;
  Race.progress[entity] = 1;
  Race.finishTick[entity] = run.tick;
  run.emit({ type: "finish", entity });
}

function queryRacers({ world, stores }: HoverRun): Query {
  return registerQuery(world, [stores.Laps]);
}
