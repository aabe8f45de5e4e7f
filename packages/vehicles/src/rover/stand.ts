import { atan } from "../maths.ts";
import type { RoverSite } from "./site.ts";

/** How far from the centre the slope is felt (m). */
const FEELER = 0.5;

/** Sets a rover's height, pitch and roll from the ground under it. */
export function standRover({ components, terrain, leg }: RoverSite, rover: number): void {
  const { Transform } = components;
  const x = Transform.x[rover];
  const z = Transform.z[rover];
  const y = terrain.heightAt(x, z);
  const ahead = terrain.heightAt(x + FEELER * leg.aheadX, z + FEELER * leg.aheadZ);
  const left = terrain.heightAt(x - FEELER * leg.aheadZ, z + FEELER * leg.aheadX);
  Transform.y[rover] = y;
  Transform.pitch[rover] = (ahead - y) / FEELER;
  Transform.roll[rover] = (left - y) / FEELER;
  if (ahead !== y || left !== y) slopesToAngles(Transform, rover);
}

/** Apart from `standRover`, so that each is small enough for the engine to inline what it calls. */
function slopesToAngles({ pitch, roll }: RoverSite["components"]["Transform"], rover: number): void {
  pitch[rover] = atan(pitch[rover]);
  roll[rover] = atan(roll[rover]);
}
