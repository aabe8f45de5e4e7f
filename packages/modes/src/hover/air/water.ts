// The sea of an air circuit: its waves, its swells, and the land that stands out of them.
import { createSea, type HoverSurface, sin, type Wave, waveTerms } from "hangtime/vehicles";
import type { Land } from "./land.ts";
import type { SeaLayout, Swell } from "./layout.ts";

/**
 * For a shader that draws the same sea. With s = sin(perX · x + perZ · z − perSecond · t), and
 * w = clamp(2 − 2 · d² / radius², 0, 1) at a distance d from its middle, a swell adds
 * amplitude · w² (3 − 2w) · (s + sharp · (s² − ½)).
 */
export interface SwellTerms extends Pick<Swell, "x" | "z" | "radius" | "amplitude" | "sharp"> {
  perX: number;
  perZ: number;
  perSecond: number;
}

export function swellTerms(swell: Swell): SwellTerms {
  const [amplitude, perX, perZ, perSecond] = waveTerms(swell);
  return {
    x: swell.x,
    z: swell.z,
    radius: swell.radius,
    amplitude,
    sharp: swell.sharp,
    perX,
    perZ,
    perSecond,
  };
}

/** What bikes ride on: the water, or `land` where that is higher. With no land, it is the water alone. */
export function createWater(
  { waves = [], swells = [] }: SeaLayout & { waves?: readonly Wave[] },
  land?: Land,
): HoverSurface {
  const sea = createSea(waves);
  if (swells.length === 0 && !land?.pieces.length) return sea;
  const { clock } = sea;
  const terms = swells.map(swellTerms);
  const point = new Float64Array(3);

  function sampleHeights(points: Float64Array): void {
    sea.sampleHeights(points);
    for (let i = 0; i < terms.length; i++) addSwell(terms[i], clock, points);
    land?.raise(points);
  }

  function heightAt(x: number, z: number, time: number): number {
    const now = clock[0];
    point[0] = x;
    point[2] = z;
    clock[0] = time;
    sampleHeights(point);
    clock[0] = now;
    return point[1];
  }

  return {
    clock,
    steepest: Infinity,
    heightAt,
    source: land && { heightAt, materialAt: land.materialAt },
    points: sea.points,
    pointsBefore: sea.pointsBefore,
    sampleHeights,
  };
}

function addSwell(swell: SwellTerms, clock: Float64Array, points: Float64Array): void {
  const reach = swell.radius * swell.radius;
  for (let at = 0; at < points.length; at += 3) {
    const x = points[at];
    const z = points[at + 2];
    const squared = (x - swell.x) * (x - swell.x) + (z - swell.z) * (z - swell.z);
    if (squared >= reach) continue;
    const w = Math.min(1, 2 - (2 * squared) / reach);
    const s = sin(swell.perX * x + swell.perZ * z - swell.perSecond * clock[0]);
    points[at + 1] += swell.amplitude * w * w * (3 - 2 * w) * (s + swell.sharp * (s * s - 0.5));
  }
}
