import { hash } from "./hash.ts";
import type { Simulation } from "./simulation.ts";
import { restore } from "./state/restore.ts";
import { snapshot } from "./state/snapshot.ts";

export interface SyncTest<Sim extends Simulation> {
  /** Makes the simulation afresh, the same way each time. */
  create(): Sim;
  /** Applies the input for the tick after `subject.tick`, and steps once. */
  advance(subject: Sim): void;
  ticks: number;
}

/**
 * Before every tick, restores a snapshot into a fresh world, then steps both worlds and compares them.
 * Running twice is a weaker test: state that snapshots miss repeats faithfully.
 *
 * @returns the first tick on which state or events differ, or undefined if there is none.
 */
export function findDesync<Sim extends Simulation>(test: SyncTest<Sim>): number | undefined {
  const original = test.create();
  for (let i = 0; i < test.ticks; i++) {
    const restored = test.create();
    restore(restored, snapshot(original));
    test.advance(original);
    test.advance(restored);
    if (outcome(original) !== outcome(restored)) return original.tick;
  }
  return undefined;
}

function outcome(simulation: Simulation): string {
  return hash(simulation) + JSON.stringify(simulation.events);
}
