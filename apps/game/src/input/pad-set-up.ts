// Learns a layout by watching what the player moves when asked.
import {
  isHat,
  type PadLayout,
  type PadReading,
  type RawControl,
  SET_UP_STEPS,
  travelOf,
} from "./pad-layout.ts";

export interface PadSetUp {
  /** An index into `SET_UP_STEPS`. It is their length when the set-up is done. */
  step: number;
  readonly layout: PadLayout;
  /** What each control reads when it is left alone. */
  readonly rest: Record<keyof PadReading, number[]>;
  /** The control being moved, as far as it has gone, and where it has lain since it came back and for how long (s). */
  stroke?: RawControl & { back?: { value: number; seconds: number } };
}

/** A stroke begins when a control is this far from rest, and ends when it is this near again. */
const OUT = 0.4;
const BACK = 0.25;
/** A control that stays within `reach` for `seconds` has come to rest. */
const STILL = { reach: 0.05, seconds: 0.15 };

export function startSetUp({ axis, button }: PadReading): PadSetUp {
  return { step: 0, layout: {}, rest: { axis: axis.map(restNear), button: button.map(restNear) } };
}

export function isSetUp({ step }: PadSetUp): boolean {
  return step >= SET_UP_STEPS.length;
}

export function skipStep(setUp: PadSetUp): void {
  setUp.step++;
  setUp.stroke = undefined;
}

/** Call it each frame. A step ends when a control has gone out and come back. One that is already in use skips it. */
export function watchSetUp(setUp: PadSetUp, reading: PadReading, seconds: number): void {
  setUp.stroke ??= findStroke(setUp, reading);
  const { stroke, layout, rest } = setUp;
  if (!stroke || isSetUp(setUp)) return;
  const { kind, index } = stroke;
  const value = reading[kind][index];
  const way = Math.sign(stroke.full - stroke.rest);
  if (!isHat(stroke.rest) && way * (value - stroke.full) > 0) stroke.full = value;
  if (way * (value - stroke.rest) > BACK) stroke.back = undefined;
  else if (stroke.back && Math.abs(value - stroke.back.value) < STILL.reach) stroke.back.seconds += seconds;
  else stroke.back = { value, seconds: 0 };
  if (!stroke.back || stroke.back.seconds < STILL.seconds) return;

  // Some browsers report 0 for a pedal until it is first moved, so its true rest shows only after a stroke.
  rest[kind][index] = restNear(value);
  const control = { kind, index, rest: rest[kind][index], full: stroke.full };
  const isTaken = Object.values(layout).some(
    (other) => other.kind === kind && other.index === index && travelOf(other, control.full) > 0,
  );
  if (!isTaken) layout[SET_UP_STEPS[setUp.step].binding] = control;
  skipStep(setUp);
}

/** An axis comes before a button, since some triggers report as both. */
function findStroke({ rest }: PadSetUp, reading: PadReading): RawControl | undefined {
  for (const kind of ["axis", "button"] as const) {
    const index = reading[kind].findIndex((value, i) => Math.abs(value - rest[kind][i]) > OUT);
    if (index >= 0) return { kind, index, rest: rest[kind][index], full: reading[kind][index] };
  }
  return undefined;
}

/** A control rests at its middle or at an end, though a worn one may lie a little off. */
function restNear(value: number): number {
  return isHat(value) ? value : Math.round(value) || 0;
}
