import { BOW, PORT, STARBOARD, STERN } from "./components.ts";
import type { SoloSite } from "./site.ts";

/** Puts the place of each probe, and the surface's height there, into the surface's `points`. */
export function sampleUnderProbes({ components, surface }: SoloSite, bike: number): void {
  const { Transform, Hover, HoverProbes } = components;
  const { points } = surface;
  const x = Transform.x[bike];
  const z = Transform.z[bike];
  const forwardX = Hover.forwardX[bike];
  const forwardZ = Hover.forwardZ[bike];
  for (let i = BOW; i <= STARBOARD; i++) {
    const offset = HoverProbes[i].offset[bike];
    points[3 * i] = x + offset * (i < PORT ? forwardX : forwardZ);
    points[3 * i + 2] = z + offset * (i < PORT ? forwardZ : -forwardX);
  }
  surface.sampleHeights(points);
}

/** Puts the same for each probe's last place into `pointsBefore`, from the surface as it is now. */
export function sampleWhereProbesWere(
  { components: { HoverProbes }, surface }: SoloSite,
  bike: number,
): void {
  const { pointsBefore } = surface;
  for (let i = BOW; i <= STARBOARD; i++) {
    pointsBefore[3 * i] = HoverProbes[i].x[bike];
    pointsBefore[3 * i + 2] = HoverProbes[i].z[bike];
  }
  surface.sampleHeights(pointsBefore);
}

/** Takes the samples in `points` as the probes' readings, `dt` after their last. */
export function recordProbes({ components, surface }: SoloSite, bike: number, dt: number): void {
  const { Transform, Hover, HoverProbes } = components;
  const { points } = surface;

  // The springs can be bottomed out, but the hull never sinks: it stops dead on the surface.
  const level = (points[1] + points[4] + points[7] + points[10]) / 4;
  if (Transform.y[bike] < level) {
    Transform.y[bike] = level;
    Hover.vy[bike] = Math.max(0, Hover.vy[bike]);
  }

  const y = Transform.y[bike];
  const vy = Hover.vy[bike];
  const perSecond = 1 / dt;
  for (let i = BOW; i <= STARBOARD; i++) {
    const probe = HoverProbes[i];
    const offset = probe.offset[bike];
    const height = points[3 * i + 1];
    const tilt = i < PORT ? Hover.bowTilt[bike] : Hover.sideTilt[bike];
    const tiltRate = i < PORT ? Hover.bowTiltRate[bike] : Hover.sideTiltRate[bike];
    probe.rate[bike] = vy + offset * tiltRate - (height - probe.surface[bike]) * perSecond;
    probe.clearance[bike] = y + offset * tilt - height;
    probe.surface[bike] = height;
  }
  Hover.slope[bike] =
    (points[1] - points[4]) / (HoverProbes[BOW].offset[bike] - HoverProbes[STERN].offset[bike]);
}

/** Notes where those samples were taken. */
export function recordProbePlaces({ components, surface: { points } }: SoloSite, bike: number): void {
  for (let i = BOW; i <= STARBOARD; i++) {
    components.HoverProbes[i].x[bike] = points[3 * i];
    components.HoverProbes[i].z[bike] = points[3 * i + 2];
  }
}
