// A hover bike as its laws see it.
import type { HoverRun } from "hangtime/modes";
import { cos, resolveTune, sin } from "hangtime/vehicles";
import { PRESS } from "hangtime/vehicles/internal";
import { eachStep, type Step } from "../rig.ts";
import type { HoverScenario } from "./subject.ts";

type Pose = "x" | "y" | "z" | "heading" | "pitch" | "roll";
type Tilt = "bowTilt" | "sideTilt";

export type Motion = Record<
  | Pose
  | Tilt
  | `${Tilt}Rate`
  | "vx"
  | "vy"
  | "vz"
  | "yawRate"
  | "lean"
  | "meter"
  | "flown"
  | "flipLeft"
  | "rollLeft",
  number
> &
  Record<"isFlying" | "isDrifting" | "isChoosingTrick", boolean>;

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
    lean: Hover.lean[bike], meter: Hover.meter[bike], isFlying: Airborne.on[bike] === 1, flown: Airborne.seconds[bike],
    flipLeft: Hover.flipLeft[bike], rollLeft: Hover.rollLeft[bike],
    isDrifting: Hover.driftWay[bike] !== 0, isChoosingTrick: Hover.press[bike] > PRESS.drift,
  };
}

/** A pump comes before all else in its tick. So `from` is taken as the pump left it, and its own law judges the event. */
function* afterPumps<Reading extends Motion>(
  run: HoverRun,
  scenario: HoverScenario,
  read: (run: HoverRun) => Reading,
): Generator<Step<Reading>> {
  for (const step of eachStep(run, scenario.inputs, read)) {
    const { from } = step;
    for (const event of run.events) {
      if (event.type !== "pump" || event.entity !== run.player) continue;
      const kept = 1 - resolveTune(scenario).pumpCost;
      step.from = { ...from, vx: kept * from.vx, vy: from.vy + event.lift, vz: kept * from.vz };
    }
    yield step;
  }
}

export function eachMove(run: HoverRun, scenario: HoverScenario): Generator<Step<Motion>> {
  return afterPumps(run, scenario, motionOf);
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

function stanceOf(run: HoverRun): Stance {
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

export function eachStance(run: HoverRun, scenario: HoverScenario): Generator<Step<Stance>> {
  return afterPumps(run, scenario, stanceOf);
}
