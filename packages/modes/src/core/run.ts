import { createSimulation, type Simulation } from "hangtime/sim";
import type { VehicleComponents } from "hangtime/vehicles";
import { LIMITS } from "./limits.ts";
import type { Race, RaceEvent } from "./race.ts";

export interface RunEvent {
  type: string;
  entity: number;
}

export interface RunStores extends VehicleComponents {
  Race: Race;
}

/** A simulation whose events say when they happened. */
interface Timed<Event> extends Simulation<Event & { tick: number }> {
  emit(event: Event): void;
}

/** Who is in a run. */
interface Seating {
  /** Each seat's vehicle. A seat is driven from outside, by a command a tick. */
  readonly seats: readonly number[];
  /** The first seat's vehicle, which in a run of one seat is the only one. */
  readonly player: number;
  /** Every vehicle under the rules, the seats' first. */
  readonly field: readonly number[];
  /** What the last `advance` gave each seat. */
  readonly commands: Uint32Array;
}

/** A go at a course, in a world of its own. Build one with Object.assign, not a spread: see docs/speed.md. */
export interface Run<Event extends RunEvent = RunEvent> extends Timed<Event | RaceEvent>, Seating {
  readonly stores: RunStores;
  /** A vehicle finishes when its one life ends, and the one that got furthest wins. */
  readonly isEndless?: boolean;
}

/** The empty world of a run of type `R`. */
export function createRunWorld<R extends Run>(stores: R["stores"], dt?: number): Pick<R, keyof Simulation> {
  const simulation = createSimulation<RunEvent & { tick: number }>({ components: stores, dt });
  simulation.emit = (event): void => {
    event.tick = simulation.tick;
    simulation.events.push(event);
  };
  return simulation as Pick<R, keyof Simulation>;
}

export function seatCount({ seats = 1 }: { seats?: number }): number {
  if (!(Number.isInteger(seats) && seats >= 1 && seats <= LIMITS.seats))
    throw new RangeError(`seats is ${seats}. Give a whole number from 1 to ${LIMITS.seats}.`);
  return seats;
}

/** Gives the first `count` vehicles of a field to the seats. */
export function seating(field: readonly number[], count: number): Seating {
  return { seats: field.slice(0, count), player: field[0], field, commands: new Uint32Array(count) };
}

export function vehicleIn({ seats }: Seating, seat = 0): number {
  const vehicle = seats[seat];
  if (vehicle === undefined) throw new RangeError(`There is no seat ${seat}. Give 0 to ${seats.length - 1}.`);
  return vehicle;
}
