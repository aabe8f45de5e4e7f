import { readAxis } from "../controls.ts";
import { hypot } from "../maths.ts";
import { BOW, type HoverComponents, STERN } from "./components.ts";
import type { SoloSite } from "./site.ts";
import { materialUnder } from "./terrain.ts";

/** Where thrust tapers to nothing: topSpeed × boost × tuck × mini-turbo (m/s). */
function hoverSpeedCap({ Hover, BikeStats }: HoverComponents, bike: number): number {
  const boost = Hover.boosting[bike] === 1 ? BikeStats.boost[bike] : 1;
  const turbo = Hover.turboFor[bike] > 0 ? Hover.turbo[bike] : 1;
  return BikeStats.topSpeed[bike] * boost * (1 + BikeStats.tuckGain[bike] * Hover.tuck[bike]) * turbo;
}

/** Speed over the x/z plane, negative when going backward. */
export function hoverSpeed({ Hover }: HoverComponents, bike: number): number {
  const backward = Hover.vx[bike] * Hover.forwardX[bike] + Hover.vz[bike] * Hover.forwardZ[bike] < 0;
  return hypot(Hover.vx[bike], Hover.vz[bike]) * (backward ? -1 : 1);
}

/** Thrust, tapering toward the cap. Braking gets all of it. */
export function thrustHover({ components: bikes }: SoloSite, bike: number, dt: number): void {
  const { Controls, Airborne, Hover, BikeStats } = bikes;
  const throttle = readAxis(Controls.throttle, bike);
  const accel = BikeStats.accel[bike] * (Airborne.on[bike] === 1 ? BikeStats.airDrive[bike] : 1);
  const forward = Hover.vx[bike] * Hover.forwardX[bike] + Hover.vz[bike] * Hover.forwardZ[bike];
  const spent =
    throttle > 0
      ? forward / hoverSpeedCap(bikes, bike)
      : -forward / (BikeStats.topSpeed[bike] * BikeStats.reverseCap[bike]);
  const gain = throttle * accel * (spent < 0 ? 1 : spent < 1 ? 1 - spent : 0) * dt;
  Hover.vx[bike] += gain * Hover.forwardX[bike];
  Hover.vz[bike] += gain * Hover.forwardZ[bike];
}

/** A descent gives all that gravity would, and a climb takes less. */
export function slideHover({ components }: SoloSite, bike: number, dt: number): void {
  const { Airborne, Hover, BikeStats } = components;
  if (BikeStats.surfPull[bike] > 0) surf(components, bike, dt);
  if (Airborne.on[bike] === 1) return;
  const slope = Hover.slope[bike];
  const forward = Hover.vx[bike] * Hover.forwardX[bike] + Hover.vz[bike] * Hover.forwardZ[bike];
  const climbing = slope * forward > 0;
  let share = climbing ? 1 - BikeStats.climbAssist[bike] : 1;
  // A steep climb is paid for as the probes cross it, and a steep descent pulls only as far as it bears the bike.
  if (Math.abs(slope) > BikeStats.steepGrade[bike]) share = climbing ? 0 : supportOf(components, bike);
  // A low ledge between the bow and the stern reads as a slope, and is none.
  else if (Hover.steepFor[bike] > 0) return;
  const loss = (share * BikeStats.gravity[bike] * slope * dt) / Math.sqrt(1 + slope * slope);
  Hover.vx[bike] -= loss * Hover.forwardX[bike];
  Hover.vz[bike] -= loss * Hover.forwardZ[bike];
}

/** Leaning in gains on a face that falls away ahead, and loses as much on one that rises. Steep ground is no face. */
function surf({ Airborne, Hover, BikeStats }: HoverComponents, bike: number, dt: number): void {
  const slope = Hover.slope[bike];
  const isOnFace = Airborne.on[bike] === 0 && Math.abs(slope) <= BikeStats.steepGrade[bike];
  const weight = BikeStats.surfPull[bike] * BikeStats.gravity[bike] * Hover.lean[bike];
  const pull = isOnFace && weight > 0 ? (weight * (0 - slope)) / Math.sqrt(1 + slope * slope) : 0;
  Hover.surf[bike] = pull;
  Hover.vx[bike] += pull * dt * Hover.forwardX[bike];
  Hover.vz[bike] += pull * dt * Hover.forwardZ[bike];
}

/** The share of a bike's weight that the weaker of its bow and stern would bear. */
function supportOf({ HoverProbes, BikeStats }: HoverComponents, bike: number): number {
  const lift = Math.min(HoverProbes[BOW].lift[bike], HoverProbes[STERN].lift[bike]);
  return Math.min(1, lift / BikeStats.gravity[bike]);
}

/** Forward and lateral drag. A material's grip is a share of the lateral, and its drag adds to both. */
export function dragHover(site: SoloSite, bike: number, dt: number): void {
  const { Controls, Airborne, Hover, BikeStats } = site.components;
  const material = site.surface.source && materialUnder(site, bike);
  const forwardX = Hover.forwardX[bike];
  const forwardZ = Hover.forwardZ[bike];
  const coasting = 1 - Math.abs(readAxis(Controls.throttle, bike));
  let drag = BikeStats.drag[bike] * (1 + (BikeStats.coastDrag[bike] - 1) * coasting);
  if (Airborne.on[bike] === 1) drag *= BikeStats.airDrive[bike];
  const drifting = Controls.drift[bike] === 0 ? 1 : BikeStats.driftGrip[bike];
  const grip = Airborne.on[bike] === 1 ? Math.min(drifting, BikeStats.airGrip[bike]) : drifting;
  let lateralDrag = BikeStats.lateralDrag[bike] * grip;
  if (material) {
    const wading = (material.drag ?? 0) * (1 - BikeStats.boostSkim[bike] * Hover.boosting[bike]);
    drag += wading;
    lateralDrag = lateralDrag * (material.grip ?? 1) + wading;
  }
  let forward = (Hover.vx[bike] * forwardX + Hover.vz[bike] * forwardZ) / (1 + drag * dt);
  const slide = Hover.vx[bike] * forwardZ - Hover.vz[bike] * forwardX;
  const sideways = slide / (1 + lateralDrag * dt);
  if (Hover.driftWay[bike] !== 0 && BikeStats.driftCarry[bike] > 0 && forward > 0)
    forward = Math.sqrt(
      forward * forward + BikeStats.driftCarry[bike] * (slide * slide - sideways * sideways),
    );
  Hover.vx[bike] = forward * forwardX + sideways * forwardZ;
  Hover.vz[bike] = forward * forwardZ - sideways * forwardX;
}

/** The move over the x/z plane. */
export function moveHover({ components: { Transform, Hover } }: SoloSite, bike: number, dt: number): void {
  Transform.x[bike] += Hover.vx[bike] * dt;
  Transform.z[bike] += Hover.vz[bike] * dt;
}
