import { atan } from "../maths.ts";
import { boostHover } from "./boost.ts";
import type { EmitHover, HoverComponents } from "./components.ts";
import { driftHover } from "./drift.ts";
import { glideHover, slideHover, thrustHover } from "./drive.ts";
import { judgeHoverContact } from "./landing.ts";
import { liftHover, tiltHover } from "./lift.ts";
import { readHoverProbes } from "./probes.ts";
import { faceHover, steerHover } from "./steer.ts";
import type { HoverSurface } from "./surface.ts";
import { tuckHover } from "./tuck.ts";

type Piece = (bikes: HoverComponents, bike: number, dt: number, emit?: EmitHover) => void;

/** In order. Called from a list, each is compiled whole. Inlined into one function, they allocate. */
// biome-ignore format: the rider, then the hull, then the way over the water
const PIECES: readonly Piece[] = [
  tuckHover, driftHover, boostHover,
  liftHover, tiltHover, poseHover,
  steerHover, faceHover, thrustHover, slideHover, glideHover,
];

/**
 * One bike's whole step. Move `surface.clock` on first: the probes read last, where the step ends.
 * Returns whether the bike took off or landed.
 */
export function stepHover(
  bikes: HoverComponents,
  bike: number,
  surface: HoverSurface,
  dt: number,
  emit?: EmitHover,
): boolean {
  for (let i = 0; i < PIECES.length; i++) PIECES[i](bikes, bike, dt, emit);
  readHoverProbes(bikes, bike, surface, dt);
  return judgeHoverContact(bikes, bike, dt, emit);
}

/** Turns the hull's tilts into angles. Roll is about the pitched hull's own axis. */
export function poseHover({ Transform, Hover }: HoverComponents, bike: number): void {
  const tilt = Hover.bowTilt[bike];
  Transform.pitch[bike] = atan(tilt);
  Transform.roll[bike] = atan((0 - Hover.sideTilt[bike]) / Math.sqrt(1 + tilt * tilt));
}
