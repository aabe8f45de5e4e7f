import { setAirborne } from "../airborne.ts";
import { atan, clamp } from "../maths.ts";
import { BOW, type HoverComponents, STARBOARD } from "./components.ts";
import { hoverSpeed } from "./drive.ts";
import type { SoloSite } from "./site.ts";

/** A shorter flight is a skip: its landing earns nothing and costs nothing (s). */
export const SHORTEST_JUMP = 0.2;
/** The middle of the landing window, which counts as perfect, as a share of the whole. */
const BULLSEYE = 0.3;

/** What a landing that misses by `miss` earns: 1 near the middle of the window, and 0 at its edge and beyond. */
export function landingQuality(miss: number, window: number): number {
  return clamp((1 - Math.abs(miss) / window) / (1 - BULLSEYE), 0, 1);
}

/** Whether all four probes are out of reach of the surface. */
export function isOutOfReach({ HoverProbes, BikeStats }: HoverComponents, bike: number): boolean {
  const reach = BikeStats.probeReach[bike] * BikeStats.hoverHeight[bike];
  for (let i = BOW; i <= STARBOARD; i++) if (HoverProbes[i].clearance[bike] <= reach) return false;
  return true;
}

/** Takes off or lands, by the probes' last readings. */
export function judgeHoverContact(site: SoloSite, bike: number, dt: number): void {
  const { Airborne } = site.components;
  const wasInAir = Airborne.on[bike] === 1;
  if (wasInAir) Airborne.seconds[bike] += dt;
  if (wasInAir === isOutOfReach(site.components, bike)) return;
  setAirborne(Airborne, bike, !wasInAir, site.world);
  if (wasInAir) land(site, bike);
  else launch(site, bike);
}

function launch({ components: bikes, emit }: SoloSite, entity: number): void {
  const { Transform } = bikes;
  emit?.({
    type: "launch",
    entity,
    x: Transform.x[entity],
    z: Transform.z[entity],
    speed: hoverSpeed(bikes, entity),
  });
}

/** Inside the window a landing fills the meter. Outside it, the hull digs in. */
function land({ components, emit }: SoloSite, entity: number): void {
  const { Transform, Airborne, Hover, BikeStats } = components;
  const seconds = Airborne.seconds[entity];
  const miss = atan(Hover.bowTilt[entity]) - atan(Hover.slope[entity]);
  const window = BikeStats.landingWindow[entity];
  const counts = seconds >= SHORTEST_JUMP;
  const quality = counts ? landingQuality(miss, window) : 0;
  const kept = counts ? 1 - BikeStats.landingLoss[entity] * clamp(Math.abs(miss) / window - 1, 0, 1) : 1;
  Hover.meter[entity] = Math.min(1, Hover.meter[entity] + quality * BikeStats.landingFill[entity]);
  Hover.vx[entity] *= kept;
  Hover.vz[entity] *= kept;
  emit?.({ type: "land", entity, x: Transform.x[entity], z: Transform.z[entity], seconds, miss, quality });
}
