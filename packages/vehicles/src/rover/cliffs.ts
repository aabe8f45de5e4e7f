// Ground that rises or drops more steeply than `cliffGrade` is an obstacle, as a boulder is.
import { atan, hypot } from "../maths.ts";
import { holeDepthAt } from "../terrain/holes.ts";
import { wayIntoWall } from "../walls.ts";
import type { RoverSite } from "./site.ts";

/** A cliff keeps its grade over at least this much ground. Anything less is a step that the wheels take (m). */
export const CLIFF_SPAN = 1;
/** A leg is tried against the ground this often (m), up to this many times. */
const STRIDE = 0.5;
const MOST_STRIDES = 256;

export function mayHaveCliffs({ components, terrain }: RoverSite, rover: number): boolean {
  return (terrain.steepest ?? Infinity) > components.RoverStats.cliffGrade[rover];
}

/** Whether a rover stands on a cliff's face, where it has nothing to hop from. */
export function isOnCliff({ components: { Transform, RoverStats } }: RoverSite, rover: number): boolean {
  const steepest = Math.max(Math.abs(Transform.pitch[rover]), Math.abs(Transform.roll[rover]));
  return steepest > atan(RoverStats.cliffGrade[rover]);
}

/** Whether a rover's move of `length`, to (x, z), is too short and too level to need a search for cliffs. */
export function isLevelMove(site: RoverSite, rover: number, x: number, z: number, length: number): boolean {
  const { Transform, Airborne, RoverStats } = site.components;
  const grade = RoverStats.cliffGrade[rover];
  const rise = site.terrain.heightAt(x, z) - Transform.y[rover];
  if (length > STRIDE) return false;
  if (Airborne.on[rover] === 1) return rise <= 0;
  // A rover that crosses a steep face at a slant rises little, but it leans.
  const lean = Math.abs(Transform.pitch[rover]) + Math.abs(Transform.roll[rover]);
  return Math.abs(rise) <= grade * length && lean * (1 + grade) <= grade;
}

/** Cuts the leg short before the first cliff on it, and gives it the cliff's normal. */
export function stopAtCliff(site: RoverSite, rover: number): void {
  const { leg } = site;
  const strides = Math.min(Math.ceil(leg.length / STRIDE), MOST_STRIDES);
  const stride = leg.length / strides;
  for (let i = 0; i < strides; i++) {
    const along = i * stride;
    const into = wayIntoCliff(site, rover, leg.x + leg.dirX * along, leg.z + leg.dirZ * along, stride);
    if (!into) continue;
    leg.length = along;
    leg.normalX = -into[0];
    leg.normalZ = -into[1];
    leg.isAtCliff = true;
    return;
  }
}

/** The unit vector into the cliff that one stride of the leg, from (x, z), meets, if it meets one. */
function wayIntoCliff(
  { components, terrain, leg }: RoverSite,
  rover: number,
  x: number,
  z: number,
  stride: number,
): [x: number, z: number] | undefined {
  const { Transform, Airborne, RoverStats } = components;
  const grade = RoverStats.cliffGrade[rover];
  const [dx, dz] = [leg.dirX * stride, leg.dirZ * stride];
  const from = terrain.heightAt(x, z);
  const to = terrain.heightAt(x + dx, z + dz);
  const rise = Math.abs(to - from);
  if (Airborne.on[rover] === 1 && to <= Math.max(from, Transform.y[rover])) return undefined;
  if (rise === 0) return undefined;
  // A rover stops at the top of a cliff, but not at the rim of a hole.
  if (holeDepthAt(terrain.source, x + dx, z + dz) > holeDepthAt(terrain.source, x, z) && to < from)
    return undefined;
  const left = Math.abs(terrain.heightAt(x + dx - dz, z + dz + dx) - to);
  const right = Math.abs(terrain.heightAt(x + dx + dz, z + dz - dx) - to);
  if (hypot(rise, Math.max(left, right)) <= grade * stride) return undefined;

  // Measured this way, a drop is a rise too.
  const riseAt = (atX: number, atZ: number): number =>
    Math.sign(to - from) * (terrain.heightAt(atX, atZ) - from);
  const into = wayIntoWall((atX, atZ) => riseAt(atX, atZ) > rise / 2, x, z, dx, dz);
  const riseOver = (span: number): number => riseAt(x + into[0] * span, z + into[1] * span);
  const isSteep = rise > grade * (dx * into[0] + dz * into[1]);
  const isTall = Math.max(rise, riseOver(CLIFF_SPAN)) > grade * CLIFF_SPAN;
  // One that has landed on a face, or was placed there, can always drive down it.
  const isLeaving = to < from && -riseOver(-CLIFF_SPAN) > grade * CLIFF_SPAN;
  return isSteep && isTall && !isLeaving ? into : undefined;
}
