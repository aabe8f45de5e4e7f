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

type Piece = (bikes: HoverComponents, bike: number, dt: number) => void;

/** In order. Called from a list, each is compiled whole with the maths that it calls. Inlined, they allocate. */
const PIECES: readonly Piece[] = [tuckHover, tiltHover, poseHover, steerHover, faceHover, thrustHover];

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
  driftHover(bikes, bike, dt, emit);
  boostHover(bikes, bike, dt, emit);
  liftHover(bikes, bike, dt);
  for (let i = 0; i < PIECES.length; i++) PIECES[i](bikes, bike, dt);
  slideHover(bikes, bike, dt);
  glideHover(bikes, bike, dt);
  readHoverProbes(bikes, bike, surface, dt);
  return judgeHoverContact(bikes, bike, dt, emit);
}

/** Turns the hull's tilts into angles. Roll is about the pitched hull's own axis. */
export function poseHover({ Transform, Hover }: HoverComponents, bike: number): void {
  const tilt = Hover.bowTilt[bike];
  Transform.pitch[bike] = atan(tilt);
  Transform.roll[bike] = atan((0 - Hover.sideTilt[bike]) / Math.sqrt(1 + tilt * tilt));
}
