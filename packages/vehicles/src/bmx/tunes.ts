import { resolveStats } from "../stats.ts";
import { BMX_STATS, type BmxStatName, type BmxTuning } from "./stats.ts";

/** The `air` tune: pumping, popping, grabs, and landings that decide how much speed is kept. */
export const BMX_AIR = {
  topSpeed: 1000,
  pedal: 350,
  drag: 0.58,
  pump: 470,
  pumpLimit: 1300,
  pop: 90,
  boostCap: 1100,
  grabSeconds: 0.15,
  landingLoss: 0.3,
  landingCarry: 0.3,
  push: 760,
  pushSeconds: 0.3,
  roughPush: 0.75,
  grabPush: 0.4,
  ringPush: 0.5,
  repeatPush: 0.25,
} as const satisfies BmxTuning;

/** It makes gravity 9.69 m/s². A power of two rounds nothing, so a ride in metres is the same ride, bit for bit. */
const UNITS_PER_METRE = 64;

/** The classic tune, for ground in metres. */
export const BMX_METRES: Readonly<Record<BmxStatName, number>> = /* @__PURE__ */ inMetres({});
/** The air tune, for ground in metres. */
export const BMX_AIR_METRES: Readonly<Record<BmxStatName, number>> = /* @__PURE__ */ inMetres(BMX_AIR);

function inMetres(tune: BmxTuning): Record<BmxStatName, number> {
  const stats = resolveStats(BMX_STATS, tune);
  for (const name of Object.keys(stats) as BmxStatName[]) {
    if (BMX_STATS[name].unit.startsWith("units")) stats[name] /= UNITS_PER_METRE;
  }
  return stats;
}
