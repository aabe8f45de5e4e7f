// Two round bodies on the x/z plane, swept against each other over one step.
import { firstCrossing } from "../maths.ts";

/** Between vehicles, and for a hover bike: the share of the closing speed that comes back. */
export const BOUNCE = 0.4;
/** A body is left this far from what it has been moved out of, so that rounding never leaves it inside (m). */
export const SKIN = 1e-6;

/** One body as seen from another, and then how they touch. Each test writes it afresh. */
export interface Contact {
  /** Where the body is as the step ends (m), and its velocity (m/s). */
  gapX: number;
  gapZ: number;
  vx: number;
  vz: number;
  /** The sum of their radii (m). */
  radius: number;
  /** The unit vector that parts them, how far they overlap along it (m), and how fast they close (m/s). */
  normalX: number;
  normalZ: number;
  depth: number;
  closing: number;
  /** How far into the step they met (s), and how far they overlapped as it began (m). */
  when: number;
  startDepth: number;
}

export function createContact(): Contact {
  return {
    gapX: 0,
    gapZ: 0,
    vx: 0,
    vz: 0,
    radius: 0,
    normalX: 0,
    normalZ: 0,
    depth: 0,
    closing: 0,
    when: 0,
    startDepth: 0,
  };
}

/** Sweeps the step, so that a fast body is turned back from the side that it came in by. */
export function touches(contact: Contact, dt: number): boolean {
  const { gapX: x, gapZ: z, vx, vz, radius } = contact;
  const fromX = x - vx * dt;
  const fromZ = z - vz * dt;
  const outside = fromX * fromX + fromZ * fromZ - radius * radius;
  const when = outside > 0 ? firstCrossing(outside, 2 * (fromX * vx + fromZ * vz), vx * vx + vz * vz) : 0;
  if (when > dt) return false;
  const atX = fromX + vx * when;
  const atZ = fromZ + vz * when;
  const distance = Math.sqrt(atX * atX + atZ * atZ);
  contact.normalX = distance > 0 ? atX / distance : 1;
  contact.normalZ = distance > 0 ? atZ / distance : 0;
  contact.depth = radius - (x * contact.normalX + z * contact.normalZ);
  contact.closing = Math.max(0, -(vx * contact.normalX + vz * contact.normalZ));
  contact.when = when;
  contact.startDepth = outside > 0 ? 0 : radius - distance;
  return contact.depth > 0;
}
