// What a host's terrain adds to a surface: edits, materials and holes. A sea has none of them.
import { larger, smaller } from "../maths.ts";
import { noteFall } from "../terrain/holes.ts";
import type { Material } from "../terrain/material.ts";
import type { Terrain } from "../terrain/terrain.ts";
import { BOW, PORT, STARBOARD } from "./components.ts";
import { sampleWhereProbesWere } from "./probes.ts";
import type { SoloSite } from "./site.ts";

/** Ground that rises or sinks faster than this has been edited. Slower, it is a wave or a lift, and carries a bike (m/s). */
const FASTEST_HEAVE = 20;

/** A damper would take an edit for a blow. So the probes forget the old ground, and the hull is set clear of the new. */
export function absorbEdits(site: SoloSite, bike: number, dt: number): void {
  const { Transform, Hover, HoverProbes, BikeStats } = site.components;
  const { points, pointsBefore } = site.surface;
  let most = 0;
  for (let i = BOW; i <= STARBOARD; i++)
    most = larger(Math.abs(points[3 * i + 1] - HoverProbes[i].surface[bike]), most);
  if (most <= FASTEST_HEAVE * dt) return;
  sampleWhereProbesWere(site, bike);
  for (let i = BOW; i <= STARBOARD; i++) {
    const probe = HoverProbes[i];
    const height = pointsBefore[3 * i + 1];
    if (Math.abs(height - probe.surface[bike]) <= FASTEST_HEAVE * dt) continue;
    probe.surface[bike] = height;
    const tilt = (i < PORT ? Hover.bowTilt : Hover.sideTilt)[bike];
    const clearance = smaller(probe.clearance[bike], BikeStats.hoverHeight[bike]);
    Transform.y[bike] = larger(Transform.y[bike], height + clearance - probe.offset[bike] * tilt);
  }
}

/** Undefined in the air. */
export function materialUnder({ components, surface }: SoloSite, bike: number): Material | undefined {
  const { Transform, Airborne } = components;
  if (Airborne.on[bike] === 1) return undefined;
  return surface.source?.materialAt?.(Transform.x[bike], Transform.z[bike]);
}

export function reportFall({ components, surface, emit }: SoloSite, bike: number, terrain: Terrain): void {
  const event = noteFall(terrain, surface.clock[0], components.Transform, components.Hover.inHole, bike);
  if (event) emit?.(event);
}
