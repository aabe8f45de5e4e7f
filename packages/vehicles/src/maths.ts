// Built from arithmetic and sqrt, which every JavaScript engine rounds alike. Math.sin and its kin differ.

export const TAU = 2 * Math.PI;
const HALF_PI = Math.PI / 2;

/** Sines are looked up at this many steps to the turn, so that a series only has to cover half a step. */
const STEPS = 2048;
export const STEPS_PER_RADIAN = STEPS / TAU;

// One step in three parts. The first two are short, so their products with a count of steps are exact.
const STEP_HIGH = 0.0030679553747177124;
const STEP_MIDDLE = 6.201048563525546e-9;
const STEP_LOW = 5.006531546083045e-15;

const SINES = /* @__PURE__ */ tabulateSines();

/** Within 1e-15 of the true value for |angle| up to 10⁸. Past that, as coarse as the angle itself. */
export function sin(angle: number): number {
  return sinAhead(angle, 0);
}

export function cos(angle: number): number {
  return sinAhead(angle, STEPS / 4);
}

/** The sine of `angle` plus some whole steps: a Taylor series about the nearest entry of the table. */
function sinAhead(angle: number, ahead: number): number {
  const steps = Math.floor(angle * STEPS_PER_RADIAN + 0.5);
  const r = angle - steps * STEP_HIGH - steps * STEP_MIDDLE - steps * STEP_LOW;
  const entry = (steps | 0) + ahead;
  const sine = SINES[entry & (STEPS - 1)];
  const cosine = SINES[(entry + STEPS / 4) & (STEPS - 1)];
  return sine + r * (cosine - r * (sine * (1 / 2) + r * (cosine * (1 / 6) - r * sine * (1 / 24))));
}

/** For sums of many sines: within 1e-12, and quicker, since the angle is already in steps of the table. */
export function sinOfSteps(steps: number): number {
  const nearest = Math.floor(steps + 0.5);
  const r = (steps - nearest) * (TAU / STEPS);
  const entry = nearest | 0;
  const sine = SINES[entry & (STEPS - 1)];
  const cosine = SINES[(entry + STEPS / 4) & (STEPS - 1)];
  return sine + r * (cosine - r * (sine * (1 / 2) + r * cosine * (1 / 6)));
}

function tabulateSines(): Float64Array {
  const sines = new Float64Array(STEPS);
  for (let step = 0; step <= STEPS / 8; step++) {
    const angle = (TAU * step) / STEPS;
    let series = 1;
    for (let power = 19; power > 1; power -= 2) series = 1 - (series * angle * angle) / (power * (power - 1));
    const sine = angle * series;
    sines[step] = sine;
    sines[STEPS / 4 - step] = Math.sqrt(1 - sine * sine);
  }
  for (let step = 0; step < STEPS / 4; step++) sines[STEPS / 2 - step] = sines[step];
  for (let step = 1; step < STEPS / 2; step++) sines[STEPS - step] = -sines[step];
  return sines;
}

/** atan(i / 8), so that the series only has to cover the last sixteenth. */
const ATAN_OF_EIGHTHS = [
  0,
  0.12435499454676144,
  0.24497866312686414,
  0.35877067027057225,
  0.4636476090008061,
  0.5585993153435624,
  0.6435011087932844,
  0.7188299996216245,
  Math.PI / 4,
];

export function atan(ratio: number): number {
  const size = Math.abs(ratio);
  const folded = size > 1 ? 1 / size : size;
  const eighths = (folded * 8 + 0.5) | 0;
  const t = (folded - eighths / 8) / (1 + (folded * eighths) / 8);
  const s = t * t;
  const rest = t - t * s * (1 / 3 - s * (1 / 5 - s * (1 / 7 - s * (1 / 9 - s * (1 / 11)))));
  const angle = ATAN_OF_EIGHTHS[eighths] + rest;
  const unfolded = size > 1 ? HALF_PI - angle : angle;
  return ratio < 0 ? -unfolded : unfolded;
}

/** The angle of the point (x, y), in [-π, π]. The origin's is 0. */
export function atan2(y: number, x: number): number {
  if (x === 0) return Math.sign(y) * HALF_PI;
  const angle = atan(y / x);
  if (x > 0) return angle;
  return y < 0 ? angle - Math.PI : angle + Math.PI;
}

export function hypot(x: number, y: number): number {
  return Math.sqrt(x * x + y * y);
}

/** The same direction, in [-π, π). */
export function wrapAngle(angle: number): number {
  return angle - TAU * Math.floor(angle / TAU + 0.5);
}

/** Math.max, less its care over NaN and -0, which costs several branches. A NaN `value` stays NaN. */
export function larger(value: number, least: number): number {
  if (value < least) return least;
  return value;
}

export function smaller(value: number, most: number): number {
  if (value > most) return most;
  return value;
}

export function clamp(value: number, min: number, max: number): number {
  return smaller(larger(value, min), max);
}

export function lerp(from: number, to: number, share: number): number {
  return from + (to - from) * share;
}

/** Moves `value` toward `target` by at most `most`. */
export function approach(value: number, target: number, most: number): number {
  return clamp(target, value - most, value + most);
}

/** The first t ≥ 0 at which c + b·t + a·t² falls through zero, given c ≥ 0. Infinity if it never does. */
export function firstCrossing(c: number, b: number, a: number): number {
  const discriminant = b * b - 4 * a * c;
  if (discriminant < 0) return Infinity;
  // Each form adds two terms of one sign, so neither loses digits.
  if (b < 0) return (2 * c) / (Math.sqrt(discriminant) - b);
  return a < 0 ? (b + Math.sqrt(discriminant)) / (-2 * a) : Infinity;
}
