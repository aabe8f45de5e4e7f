// A hover bike as its laws see it.
import type { HoverRun } from "hangtime/modes";
import { cos, sin } from "hangtime/vehicles";
import { eachStep, type Step } from "../rig.ts";
import type { HoverScenario } from "./subject.ts";

type Pose = "x" | "y" | "z" | "heading" | "pitch" | "roll";
type Tilt = "bowTilt" | "sideTilt";

export type Motion = Record<
  Pose | Tilt | `${Tilt}Rate` | "vx" | "vy" | "vz" | "yawRate" | "lean" | "meter",
  number
> & { isFlying: boolean };

export function motionOf(
  { stores: { Transform, Hover, Airborne }, player }: HoverRun,
  bike = player,
): Motion {
  // biome-ignore format: grouped as in the components
  return {
    x: Transform.x[bike], y: Transform.y[bike], z: Transform.z[bike],
    heading: Transform.heading[bike], pitch: Transform.pitch[bike], roll: Transform.roll[bike],
    vx: Hover.vx[bike], vy: Hover.vy[bike], vz: Hover.vz[bike], yawRate: Hover.yawRate[bike],
    bowTilt: Hover.bowTilt[bike], bowTiltRate: Hover.bowTiltRate[bike],
    sideTilt: Hover.sideTilt[bike], sideTiltRate: Hover.sideTiltRate[bike],
    lean: Hover.lean[bike], meter: Hover.meter[bike], isFlying: Airborne.on[bike] === 1,
  };
}

export function eachMove(run: HoverRun, { inputs }: HoverScenario): Generator<Step<Motion>> {
  return eachStep(run, inputs, motionOf);
}

/** The part of a velocity that is along a heading. */
export function speedAlong({ vx, vz }: Pick<Motion, "vx" | "vz">, heading: number): number {
  return vx * sin(heading) + vz * cos(heading);
}

/** Bow, stern, port and starboard: how far ahead of the centre each probe is, and how far to the right (m). */
const CROSS = [
  [0.8, 0],
  [-0.8, 0],
  [0, -0.4],
  [0, 0.4],
];

/** What is under one probe, read afresh so as not to take the subject's word for it. */
export interface Footing {
  x: number;
  z: number;
  surface: number;
  clearance: number;
  /** How fast the hull is rising there (m/s). */
  climb: number;
  /** What the probe says that it pushed with (m/s²). */
  lift: number;
}

export type Stance = Motion & { probes: Footing[]; slope: number };

export function stanceOf(run: HoverRun): Stance {
  const motion = motionOf(run);
  const [forwardX, forwardZ] = [sin(motion.heading), cos(motion.heading)];
  const probes = CROSS.map(([ahead, right], i) => {
    const x = motion.x + ahead * forwardX + right * forwardZ;
    const z = motion.z + ahead * forwardZ - right * forwardX;
    const surface = run.sea.heightAt(x, z, run.tick * run.dt);
    const clearance = motion.y + ahead * motion.bowTilt + right * motion.sideTilt - surface;
    const climb = motion.vy + ahead * motion.bowTiltRate + right * motion.sideTiltRate;
    return { x, z, surface, clearance, climb, lift: run.stores.HoverProbes[i].lift[run.player] };
  });
  return Object.assign(motion, { probes, slope: (probes[0].surface - probes[1].surface) / 1.6 });
}

export function eachStance(run: HoverRun, { inputs }: HoverScenario): Generator<Step<Stance>> {
  return eachStep(run, inputs, stanceOf);
}
