import { type BmxOptions, type BmxRun, type BmxSetup, createBmxRun, type HeldInput } from "hangtime/modes";
import {
  BMX_STATS,
  type BmxContext,
  type BmxSiteOptions,
  type BmxStatName,
  type BmxSystems,
  type BmxTuning,
  bmxSpeed,
  clamp,
  type GroundPoint,
  resolveStats,
  type SetPieceLayout,
} from "hangtime/vehicles";
import type { ScenarioFile } from "../law.ts";
import { createRig, eachStep, type Rig, type Step } from "../rig.ts";
import type { Subject } from "../subject.ts";

/** What the BMX laws are pointed at. Whatever is left out is Hangtime's own. */
export interface BmxSubject<Components = object, State = object>
  extends Subject<keyof BmxSystems, BmxContext, Components, State> {
  stats?: BmxTuning;
  /** Used in place of generated ground, by the laws that hold on any ground. */
  terrain?: BmxSiteOptions["terrain"];
  /** Another name for `terrain`. */
  ground?: BmxSiteOptions["terrain"];
  /** Whether to judge set pieces. Left out, they are, unless a tune with no tricks has `systems` of its own. */
  setPieces?: boolean;
}

export type BmxScenario = ScenarioFile<BmxSetup>;

export interface BmxRig extends Rig<BmxScenario, BmxRun, BmxOptions> {
  stats: Record<BmxStatName, number>;
  /** The share of its speed that drag leaves a rolling bike in one tick. */
  kept: number;
  /** Always on the subject's tune. */
  scenario(
    ground: readonly GroundPoint[],
    start: BmxSetup["start"],
    inputs: readonly HeldInput[],
    layout?: SetPieceLayout,
  ): BmxScenario;
}

/** It starts behind all that the laws build, so that a fallen rider has somewhere to go back to. */
export const FLAT: readonly GroundPoint[] = [
  [-1e7, 0],
  [100, 0],
];

export function createBmxRig<Components, State>(subject: BmxSubject<Components, State>): BmxRig {
  const rig = createRig(subject, createBmxRun, { course: { mode: "bmx", ground: FLAT } });
  const stats = resolveStats(BMX_STATS, subject.stats);
  const scenario: BmxRig["scenario"] = (ground, start, inputs, layout) => ({
    course: { mode: "bmx", ground, ...layout },
    stats: { ...subject.stats },
    start,
    inputs,
  });
  // Integrators differ in this, so it is measured. It may be anywhere from an explicit step to an implicit one.
  const [speed, loss] = [100 + 20 * stats.minSpeed, stats.drag * rig.dt];
  const { run } = rig.play(scenario(FLAT, { speed }, [{ ticks: 1 }]));
  const kept = clamp(bmxSpeed(run.stores, run.player) / speed, 1 - loss, 1 / (1 + loss));
  return { ...rig, stats, kept, scenario };
}

/** A bike at one moment. Its velocity and spin mean something only in the air. */
export interface Motion {
  x: number;
  y: number;
  pitch: number;
  speed: number;
  vx: number;
  vy: number;
  spin: number;
  isFlying: boolean;
}

export function motionOf({ stores, player }: BmxRun): Motion {
  const { Transform, Airborne, Bmx } = stores;
  return {
    x: Transform.x[player],
    y: Transform.y[player],
    pitch: Transform.pitch[player],
    speed: bmxSpeed(stores, player),
    vx: Bmx.vx[player],
    vy: Bmx.vy[player],
    spin: Bmx.spin[player],
    isFlying: Airborne.on[player] === 1,
  };
}

export function eachMove(run: BmxRun, { inputs }: BmxScenario): Generator<Step<Motion>> {
  return eachStep(run, inputs, motionOf);
}

/** The speed, or the floor if that is higher. With no floor a bike may roll backward. */
export function floored({ stats: { minSpeed } }: BmxRig, speed: number): number {
  return minSpeed > 0 ? Math.max(speed, minSpeed) : speed;
}

/** Whether the floor of `minSpeed` may have given the bike speed in this tick. */
export function mayBeFloored({ stats, kept, dt }: BmxRig, { from, to }: Step<Motion>): boolean {
  const slowest = Math.min(from.speed * kept, to.speed);
  const wasGrounded = !(from.isFlying && to.isFlying);
  return wasGrounded && stats.minSpeed > 0 && slowest <= stats.minSpeed + stats.gravity * dt;
}

/** The share of a pump or a push that a bike at this speed gets. */
export function headroom({ stats: { boostCap } }: BmxRig, speed: number): number {
  return clamp((boostCap - Math.abs(speed)) / (0.4 * boostCap), 0, 1);
}
