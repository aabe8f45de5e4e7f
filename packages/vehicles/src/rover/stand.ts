import { atan } from "../maths.ts";
import type { RoverSite } from "./site.ts";

/** How far from the centre the slope is felt (m). */
const FEELER = 0.5;

/** Sets a grounded rover's height, pitch and roll from the ground under it. */
export function standRover({ components, terrain }: RoverSite, rover: number): void {
  const { Transform, Rover } = components;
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

/** Within 0.0001 of atan(slope), and on the gentle slopes that a rover mostly meets, a fraction of its cost. */
function angleOf(slope: number): number {
  const squared = slope * slope;
  return squared < 0.25 ? slope * (1 - squared * (0.3308 - 0.1607 * squared)) : atan(slope);
}
