// Lays BMX ground from left to right, and keeps track of how fast riders will be, so that landings go where they land.
import { BMX_STATS, hypot } from "hangtime/vehicles";
import { rounded } from "../generation/compose.ts";

export interface Layout {
  ground: number[][];
  checkpoints: number[];
  /** At the last point: a rider who set off from the last checkpoint and only levels out (units/s). */
  slow: number;
  /** And one who has flipped wherever there was time (units/s). */
  fast: number;
}

/** A rider at the moment of take-off. */
interface Arc {
  x: number;
  y: number;
  vx: number;
  vy: number;
}

export type Jump = Record<"slow" | "fast", Arc>;

const GRAVITY = BMX_STATS.gravity.default;
const TOP_SPEED = BMX_STATS.topSpeed.default;
const SPEED_PER_TURN = BMX_STATS.push.default * BMX_STATS.pushSeconds.default;
/** The air that a turn takes (s). */
const SECONDS_PER_TURN = 0.76;
/** Speeds are worked out in steps of about this length (units). */
const STRIDE = 20;
/** Roundings (units): a lip throws any rider, and the top and the foot of a landing are gentler. */
const ROUND = { lip: 20, knuckle: 45, foot: 110 };
/** The slow rider clears the top of a landing by this much, and the fast one has this much of it left (units). */
const CLEARANCE = 65;
const RUN_OUT = 170;
/** From rest, this much flat brings a rider to top speed (units). */
export const FULL_RUN_UP = 720;

export function createLayout(): Layout {
  return { ground: [[0, 0]], checkpoints: [], slow: 0, fast: 0 };
}

export function endOf({ ground }: Layout): number[] {
  return ground[ground.length - 1];
}

/** Ground that riders fly over. */
export function lay(layout: Layout, run: number, rise: number, ...round: [number] | []): void {
  const [x, y] = endOf(layout);
  layout.ground.push([rounded(x + run), rounded(y + rise), ...round]);
}

/** Ground that riders pedal along. */
export function ride(layout: Layout, run: number, rise: number, ...round: [number] | []): void {
  lay(layout, run, rise, ...round);
  layout.slow = speedAfter(layout.slow, run, rise);
  layout.fast = speedAfter(layout.fast, run, rise);
}

/** A flat with a checkpoint on it, far enough from its end to get back up to speed. */
export function rest(layout: Layout, before: number): void {
  layout.checkpoints.push(rounded(endOf(layout)[0] + before));
  ride(layout, before + FULL_RUN_UP, 0);
  layout.slow = speedAfter(0, FULL_RUN_UP, 0);
}

/** A ramp with a lip. With no rise, it is a ledge. */
export function takeOff(layout: Layout, run: number, rise: number): Jump {
  ride(layout, run, rise, ROUND.lip);
  const [x, y] = endOf(layout);
  const length = hypot(run, rise);
  const arcAt = (speed: number): Arc => ({
    x: x - ROUND.lip,
    y: y - (ROUND.lip * rise) / run,
    vx: (speed * run) / length,
    vy: (speed * rise) / length,
  });
  return { slow: arcAt(layout.slow), fast: arcAt(layout.fast) };
}

/** A deck that the slow rider takes `seconds` to clear, or with a `depth`, a gap. */
export function span(layout: Layout, { slow }: Jump, seconds: number, depth = 0): void {
  const [x, y] = endOf(layout);
  const run = slow.x + slow.vx * seconds - x;
  const rise = slow.y + (slow.vy - 0.5 * GRAVITY * seconds) * seconds - CLEARANCE - y;
  if (depth === 0) lay(layout, run, rise, ROUND.knuckle);
  else {
    // The far side is the longer, so that one who falls short can pedal out.
    const floor = Math.min(rise, 0) - depth;
    lay(layout, 0.35 * run, floor);
    lay(layout, 0.65 * run, rise - floor, ROUND.knuckle);
  }
}

/** A slope that falls by `grade`, and is long enough for both riders. */
export function land(layout: Layout, flight: Jump, grade: number): void {
  const [x, y] = endOf(layout);
  const [slow, fast] = [flight.slow, flight.fast].map((arc) => {
    const height = arc.y - (y - grade * (arc.x - x));
    const climb = arc.vy + grade * arc.vx;
    const seconds = (climb + Math.sqrt(Math.max(0, climb * climb + 2 * GRAVITY * height))) / GRAVITY;
    const speed = (arc.vx - grade * (arc.vy - GRAVITY * seconds)) / hypot(1, grade);
    return { along: arc.x + arc.vx * seconds - x, speed, turns: Math.floor(seconds / SECONDS_PER_TURN) };
  });
  const run = Math.max(0, slow.along, fast.along) + RUN_OUT;
  lay(layout, run, -grade * run, ROUND.foot);
  layout.slow = speedAfter(slow.speed, run - slow.along, -grade * (run - slow.along));
  layout.fast = speedAfter(fast.speed, run - fast.along, -grade * (run - fast.along));
  layout.fast += SPEED_PER_TURN * fast.turns;
}

/** With the pedal held. */
function speedAfter(from: number, run: number, rise: number): number {
  const length = hypot(run, rise);
  const steps = Math.ceil(length / STRIDE);
  let speed = from;
  for (let step = 0; step < steps; step++) {
    const coasting = speed * speed - (2 * (GRAVITY * rise + BMX_STATS.drag.default * speed * length)) / steps;
    const pedalling = Math.min(
      coasting + (2 * BMX_STATS.pedal.default * length) / steps,
      TOP_SPEED * TOP_SPEED,
    );
    speed = Math.max(Math.sqrt(Math.max(0, coasting, pedalling)), BMX_STATS.minSpeed.default);
  }
  return speed;
}
