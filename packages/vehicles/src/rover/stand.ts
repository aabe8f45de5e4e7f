import type { RoverSite } from "./site.ts";

/** How far from the centre the slope is felt (m). */
const FEELER = 0.5;

/** Sets a grounded rover's height, pitch and roll from the ground under it. */
export function standRover({ components, terrain }: RoverSite, rover: number): void {
  const { Transform, Airborne, Rover } = components;
  if (Airborne.on[rover] === 1) return;
  const x = Transform.x[rover];
  const z = Transform.z[rover];
  const dx = FEELER * Rover.forwardX[rover];
  const dz = FEELER * Rover.forwardZ[rover];
  const y = terrain.heightAt(x, z);
  const ahead = terrain.heightAt(x + dx, z + dz);
  const left = terrain.heightAt(x - dz, z + dx);
  Transform.y[rover] = y;
  Transform.pitch[rover] = angleOf((ahead - y) / FEELER);
  Transform.roll[rover] = angleOf((left - y) / FEELER);
}

/** Within 0.001 of atan(slope) up to 27°, and 0.011 at 45°, at a fraction of the cost. */
function angleOf(slope: number): number {
  return slope / Math.sqrt(1 + (2 / 3) * slope * slope);
}
