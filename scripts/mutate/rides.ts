// The rides that decide whether a mutant changes behaviour. They share no code with the laws.
import { readFileSync } from "node:fs";
import { MODES, play, type Run, readLink } from "hangtime/modes";
import { hashText } from "hangtime/sim";
import type { VehicleComponents } from "hangtime/vehicles";
import { rideInHostWorld } from "./host-rides.ts";

/** A golden replay as plain data, or the seed of a ride in a host's world. */
type Plan = { mode: string; setup: never; rules?: number; commands: Uint32Array } | { seed: number };

const HOST_RIDES = 360;
/** A golden replay's poses are noted once in this many ticks. Every event is. */
const STRIDE = 8;

export function planRides(): Plan[] {
  const golden: Record<string, string[]> = JSON.parse(
    readFileSync("packages/modes/src/replay/golden.json", "utf8"),
  );
  const goldens = Object.values(golden)
    .flat()
    .map((link) => {
      const { mode, setup, rules, commands } = readLink(link);
      return { mode: mode.id, setup: setup as never, rules, commands };
    });
  return [...Array.from({ length: HOST_RIDES }, (_, seed) => ({ seed })), ...goldens];
}

/** All that a player or a host could see of a ride, as numbers: each vehicle's pose, and every event. */
export function ride(plan: Plan): number[] {
  const trace: number[] = [];
  function notePoses({ Transform, Airborne }: VehicleComponents, vehicles: readonly number[]): void {
    const { x, y, z, heading, pitch, roll } = Transform;
    for (const at of vehicles)
      trace.push(x[at], y[at], z[at], heading[at], pitch[at], roll[at], Airborne.on[at]);
  }
  function noteEvent(event: object): void {
    for (const value of Object.values(event))
      trace.push(
        typeof value === "number" ? value : Number.parseInt(hashText(String(value)).slice(0, 6), 16),
      );
  }

  if ("seed" in plan) rideInHostWorld(plan.seed, notePoses, noteEvent);
  else {
    const [mode] = MODES.filter(({ id }) => id === plan.mode);
    play({ ...plan, mode }, (run: Run) => {
      if (run.tick % STRIDE === 0) notePoses(run.stores, run.field);
      run.events.forEach(noteEvent);
    });
  }
  return trace;
}
