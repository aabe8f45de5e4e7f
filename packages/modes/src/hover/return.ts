import { type HoverStart, placeHover, type System, takePress } from "hangtime/vehicles";
import { sightGate } from "./laps.ts";
import type { HoverRun } from "./run.ts";

/** How far past its gate a bike is put back (m). */
const RETURN_PAST = 1;
/** It covers the whole of any built-in gate, and is too short to be worth a standing start (m). */
export const RETURN_CENTRING = 15;

/**
 * Reads Controls.checkpoint, and stands a lost rider at their last gate, or at their start.
 * `starts` goes with the run's seats, and then its rivals. Emits `return`.
 */
export function ReturnSystem(run: HoverRun, starts: readonly HoverStart[], centring: number): System {
  const { field } = run;
  const { Transform, Controls, Race, Laps } = run.stores;
  return (): void => {
    for (let i = 0; i < starts.length; i++) {
      const entity = field[i];
      if (!takePress(Controls.checkpoint, Laps.returnHeld, entity) || Race.finishTick[entity] > 0) continue;
      const { x, z, heading } =
        Race.checkpoints[entity] > 0 ? pastLastGate(run, entity, centring) : starts[i];
      placeHover(run.site, entity, { x, z, heading });
      sightGate(run, entity);
      Laps.missed[entity] = 0;
      Laps.owed[entity] = 0;
      run.emit({ type: "return", entity, x: Transform.x[entity], z: Transform.z[entity] });
    }
  };
}

function pastLastGate({ circuit: { gates }, stores }: HoverRun, bike: number, centring: number): HoverStart {
  const { x, z, heading, throughX, throughZ } = gates[(stores.Race.checkpoints[bike] - 1) % gates.length];
  const crossed = stores.Laps.crossedAside[bike];
  const aside = Math.abs(crossed) <= centring ? 0 : crossed;
  return {
    x: x + RETURN_PAST * throughX + aside * throughZ,
    z: z + RETURN_PAST * throughZ - aside * throughX,
    heading,
  };
}
