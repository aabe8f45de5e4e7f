import type { HoverRun } from "hangtime/modes";
import { driftTier } from "hangtime/vehicles";
import { localToWorld } from "../../render/transform.ts";
import type { Sprites } from "../../render/world/sprites.ts";
import { DESIGNS } from "./bikes.ts";
import { BOOST, TIER_COLOURS } from "./palette.ts";
import type { Racer } from "./racers.ts";

/** Where on the right of a hull its drift sparks come from. */
export const SPARKER = [0.75, -0.15, -1.1];

/** A bike's jets, and the glow of a charged drift. `flicker` is about 1. */
export function drawFlames(
  sprites: Sprites,
  { stores }: HoverRun,
  { entity, bike, placement, alpha }: Racer,
  flicker: number,
): void {
  const { BikeStats, Controls, Hover } = stores;
  const place = localToWorld(placement);
  const { jet, bore } = DESIGNS[bike];
  const charged = driftTier(stores, entity);
  const turbo = Hover.turboFor[entity] > 0;
  const surge = Hover.boosting[entity] + Number(turbo);
  const length = (0.9 * Math.max(0, Controls.throttle[entity]) + 0.9 * surge) * flicker;
  const tier = [BikeStats.tier1Turbo, BikeStats.tier2Turbo, BikeStats.tier3Turbo].findIndex(
    (column) => column[entity] === Hover.turbo[entity],
  );
  const colour = turbo ? TIER_COLOURS[tier + 1] : BOOST;
  const tail = localToWorld({ ...placement, x: 0, y: 0, z: 0 })(0, 0, -length);
  for (const side of [-1, 1]) {
    if (charged > 0) {
      const at = place(side * SPARKER[0], SPARKER[1], SPARKER[2]);
      sprites.add(at, (0.3 + 0.12 * charged) * flicker, TIER_COLOURS[charged], alpha, {
        softness: 1,
        glow: 0.6,
      });
    }
    if (length === 0) continue;
    const mouth = place(side * jet[0], jet[1], jet[2]);
    sprites.add(mouth, bore * (1.3 + 0.6 * surge), colour, 0.8 * alpha, { tail, softness: 1, glow: 0.7 });
    sprites.add(mouth, 0.45 * bore, 0xffffff, 0.8 * alpha, { tail, softness: 0.8, glow: 1 });
  }
}
