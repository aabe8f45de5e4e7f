import type { RoverSite } from "./site.ts";

/** How far from the centre the slope is felt (m). */
const FEELER = 0.5;

/** Sets a grounded rover's height, pitch and roll from the ground under it. */
export function standRover({ components, terrain, leg }: RoverSite, rover: number): void {
  const { Transform, Airborne } = components;
  if (Airborne.on[rover] === 1) return;
  const x = Transform.x[rover];
  const z = Transform.z[rover];
  const y = terrain.heightAt(x, z);
  const ahead = terrain.heightAt(x + FEELER * leg.aheadX, z + FEELER * leg.aheadZ);
  const left = terrain.heightAt(x - FEELER * leg.aheadZ, z + FEELER * leg.aheadX);
  Transform.y[rover] = y;
  Transform.pitch[rover] = angleOf((ahead - y) / FEELER);
  Transform.roll[rover] = angleOf((left - y) / FEELER);
}

/** Within 0.001 of atan(slope) up to 27°, and 0.011 at 45°, at a fraction of the cost. */
function angleOf(slope: number): number {
  return slope / Math.sqrt(1 + (2 / 3) * slope * slope);
}
