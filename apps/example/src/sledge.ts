// The sledge is Hangtime's BMX with other numbers, another rider, and a hill made from a function.

import { query } from "bitecs";
import {
  type BmxContext,
  type BmxTuning,
  type Ground,
  RiderSystem,
  type System,
  sampleGround,
} from "hangtime/vehicles";

/** This game's own tick (s). */
export const DT = 1 / 60;

/** In metres. It has no pedal and no spin, and no landing is a crash. */
export const SLEDGE = {
  gravity: 14,
  minSpeed: 4,
  pedal: 0,
  brake: 0,
  drag: 0.09,
  topSpin: 0,
  landingTolerance: 3.2,
} satisfies BmxTuning;

/** How many times heavier a tucked sledge is. */
const TUCK_WEIGHT = 3;

/** The x of the cabin, and the run from one hummock to the next (m). */
export const HOME = 900;
export const HUMMOCK = 44;

/** Hummocks on a long slope. Both level out toward home. */
function heightAt(x: number): number {
  const wild = Math.min(1, Math.max(0, (HOME - 10 - x) / 60));
  const size = 2.8 + 0.7 * Math.sin(x / 53);
  return 0.13 * wild * (HOME - 10 - x) + wild * size * Math.cos((2 * Math.PI * x) / HUMMOCK);
}

export const HILL: Ground = sampleGround(heightAt, { from: -HUMMOCK, to: HOME + HUMMOCK, spacing: 2 });

/**
 * Takes the place of RiderSystem. The throttle is a tuck, which adds weight, and in the air the nose follows the arc.
 *
 * Reads Controls and Airborne. Writes BmxStats.gravity, Transform.pitch and Bmx.
 */
export function SledderSystem(context: BmxContext): System {
  const { Transform, Controls, Airborne, Bmx, BmxStats } = context.components;
  const slowDown = RiderSystem(context);
  return (dt: number): void => {
    for (const sledge of query(context.world, [Bmx])) {
      BmxStats.gravity[sledge] = SLEDGE.gravity * (Controls.throttle[sledge] > 0 ? TUCK_WEIGHT : 1);
      if (Airborne.on[sledge]) Transform.pitch[sledge] = Math.atan2(Bmx.vy[sledge], Math.abs(Bmx.vx[sledge]));
    }
    slowDown(dt);
  };
}
