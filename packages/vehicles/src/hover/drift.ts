import { readSteer } from "../controls.ts";
import { type EmitHover, type HoverComponents, PRESS } from "./components.ts";
import type { SoloSite } from "./site.ts";

/** It takes this much steering, and this much forward speed (m/s), to start a drift. */
const LEAST_STEER = 0.25;
const LEAST_SPEED = 5;
/** An inside drifter has widened to its plain arc after this long, and goes on as far again (s). */
const BITE_SECONDS = 1;
/** How long a heading is remembered for, by a drift that charges by turning (s). */
const SWING_MEMORY = 3;
/** The share of the arc that full opposite lock takes off. */
export const COUNTER_STEER = 0.7;

/** The mini-turbo that letting go now would give: 0 for none, or 1 to 3. */
export function driftTier({ Hover, BikeStats }: HoverComponents, bike: number): number {
  const charge = Hover.driftCharge[bike];
  if (charge >= BikeStats.tier3Charge[bike]) return 3;
  if (charge >= BikeStats.tier2Charge[bike]) return 2;
  return charge >= BikeStats.tier1Charge[bike] ? 1 : 0;
}

/** The share of full lock that a drift is holding by itself. */
export function driftArcOf({ Hover, BikeStats }: HoverComponents, bike: number): number {
  const fresh = Math.max(-0.5, 1 - Hover.driftCharge[bike] / BITE_SECONDS);
  return BikeStats.driftArc[bike] * (1 + BikeStats.driftBite[bike] * fresh);
}

/** Starts, charges and releases a drift, and runs its mini-turbo down. */
export function driftHover(site: SoloSite, bike: number, dt: number): void {
  const { components: bikes, emit } = site;
  const { Controls, Hover, BikeStats } = bikes;
  if (Hover.turboFor[bike] > 0) Hover.turboFor[bike] = Math.max(0, Hover.turboFor[bike] - dt);
  const byTurning = BikeStats.driftTurn[bike] > 0;
  if (byTurning) Hover.swing[bike] = (Hover.swing[bike] + Hover.yawRate[bike] * dt) / (1 + dt / SWING_MEMORY);
  if (Controls.drift[bike] === 0 || Hover.press[bike] > PRESS.drift) {
    if (Hover.driftWay[bike] !== 0) release(bikes, bike, emit);
    return;
  }
  const steer = readSteer(site, Controls.steer, bike);
  const speed = Hover.vx[bike] * Hover.forwardX[bike] + Hover.vz[bike] * Hover.forwardZ[bike];
  if (Hover.driftWay[bike] === 0) {
    if (Math.abs(steer) < LEAST_STEER || speed < LEAST_SPEED) return;
    Hover.driftWay[bike] = Math.sign(steer);
  }
  // Opposite lock is nearly a straight line, which must not earn a turbo.
  if (!byTurning && steer * Hover.driftWay[bike] < -0.5) return;
  const before = driftTier(bikes, bike);
  Hover.driftCharge[bike] += byTurning ? freshTurn(bikes, bike) * dt : dt;
  const tier = driftTier(bikes, bike);
  if (tier > before) emit?.({ type: "charge", entity: bike, tier });
}

/** Only a turn on the surface, away from where the bike has lately been heading, charges. So a weave earns little. */
function freshTurn({ Airborne, Hover, BikeStats }: HoverComponents, bike: number): number {
  const way = Hover.driftWay[bike];
  if (Airborne.on[bike] === 1 || way * Hover.swing[bike] <= 0) return 0;
  return Math.max(0, way * Hover.yawRate[bike]) / BikeStats.driftTurn[bike];
}

function release(bikes: HoverComponents, bike: number, emit?: EmitHover): void {
  const { Hover, BikeStats } = bikes;
  const tier = driftTier(bikes, bike);
  Hover.driftWay[bike] = 0;
  Hover.driftCharge[bike] = 0;
  if (tier === 0) return;
  const turbo = tier === 1 ? BikeStats.tier1Turbo : tier === 2 ? BikeStats.tier2Turbo : BikeStats.tier3Turbo;
  const seconds =
    tier === 1 ? BikeStats.tier1Seconds : tier === 2 ? BikeStats.tier2Seconds : BikeStats.tier3Seconds;
  // A small turbo never cuts a bigger one short.
  if (turbo[bike] < Hover.turbo[bike] && Hover.turboFor[bike] > seconds[bike]) return;
  Hover.turbo[bike] = turbo[bike];
  Hover.turboFor[bike] = seconds[bike];
  emit?.({ type: "turbo", entity: bike, tier });
}
