import { type HoverStart, placeHover, type System } from "hangtime/vehicles";
import { sightGate } from "./laps.ts";
import type { HoverRun } from "./run.ts";

/** How far past its gate a bike is put back (m). */
const RETURN_PAST = 1;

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
