import { atan, larger } from "../maths.ts";
import type { RoverSite } from "./site.ts";

/** How far from the centre the slope is felt (m). */
export const FEELER = 0.5;

/** Sets a grounded rover's height, pitch and roll from the ground under it. */
export function standRover(site: RoverSite, rover: number): void {
  const { components, terrain } = site;
  const { Transform, Rover } = components;
  const x = Transform.x[rover];
  const z = Transform.z[rover];
  const dx = FEELER * Rover.forwardX[rover];
  const dz = FEELER * Rover.forwardZ[rover];
  const y = terrain.heightAt(x, z);
  const ahead = terrain.heightAt(x + dx, z + dz);
  const left = terrain.heightAt(x - dz, z + dx);
  Transform.y[rover] = y;
  if (terrain.source) {
    Rover.freeX[rover] = x;
    Rover.freeZ[rover] = z;
  }
  Transform.pitch[rover] = angleOf((ahead - y) / FEELER);
  Transform.roll[rover] = angleOf((left - y) / FEELER);
  if (larger(Math.abs(ahead - y), Math.abs(left - y)) > FEELER * components.RoverStats.cliffGrade[rover])
    standBesideCliff(site, rover);
}

/** A rover beside a cliff does not stand on it, so a slope that is felt on one is felt on the other side too. */
function standBesideCliff({ components, terrain }: RoverSite, rover: number): void {
  const { Transform, Rover, RoverStats } = components;
  const [x, y, z] = [Transform.x[rover], Transform.y[rover], Transform.z[rover]];
  function slopeToward(dirX: number, dirZ: number): number {
    const near = (terrain.heightAt(x + FEELER * dirX, z + FEELER * dirZ) - y) / FEELER;
    const far = (y - terrain.heightAt(x - FEELER * dirX, z - FEELER * dirZ)) / FEELER;
    return Math.abs(near) > Math.max(RoverStats.cliffGrade[rover], Math.abs(far)) ? far : near;
  }
  Transform.pitch[rover] = angleOf(slopeToward(Rover.forwardX[rover], Rover.forwardZ[rover]));
  Transform.roll[rover] = angleOf(slopeToward(-Rover.forwardZ[rover], Rover.forwardX[rover]));
}

/** Within 0.0001 of atan(slope), and on the gentle slopes that a rover mostly meets, a fraction of its cost. */
function angleOf(slope: number): number {
  const squared = slope * slope;
  return squared < 0.25 ? slope * (1 - squared * (0.3308 - 0.1607 * squared)) : atan(slope);
}
