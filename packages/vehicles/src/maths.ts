// Built from arithmetic and sqrt, which every JavaScript engine rounds alike. Math.sin and its kin differ.

export const TAU = 2 * Math.PI;
const HALF_PI = Math.PI / 2;

// π in three parts. The first two are short, so their products with a count of half turns are exact.
const PI_HIGH = 3.1415926218032837;
const PI_MIDDLE = 3.1786509424591713e-8;
const PI_LOW = 1.2246467991473532e-16;

// Both are Taylor series about the nearest half turn. The last coefficient is trimmed to stand in for the rest.

/** Within 1e-15 of the true value for |angle| up to 10⁸. Past that, as coarse as the angle itself. */
export function sin(angle: number): number {
  const halfTurns = Math.floor(angle / Math.PI + 0.5);
  const r = remainder(angle, halfTurns);
  const s = r * r;
  const tail = 1 / 6227020800 - s * (1 / 1307674368000 - s * (1 / 355687428096000 - s * 8.1357e-18));
  const series = 1 / 6 - s * (1 / 120 - s * (1 / 5040 - s * (1 / 362880 - s * (1 / 39916800 - s * tail))));
  return (1 - 2 * (halfTurns & 1)) * (r - r * s * series);
}

export function cos(angle: number): number {
  const halfTurns = Math.floor(angle / Math.PI + 0.5);
  const r = remainder(angle, halfTurns);
  const s = r * r;
  const tail = 1 / 479001600 - s * (1 / 87178291200 - s * (1 / 20922789888000 - s * 1.55183e-16));
  const series = 1 / 2 - s * (1 / 24 - s * (1 / 720 - s * (1 / 40320 - s * (1 / 3628800 - s * tail))));
  return (1 - 2 * (halfTurns & 1)) * (1 - s * series);
}

function remainder(angle: number, halfTurns: number): number {
  return angle - halfTurns * PI_HIGH - halfTurns * PI_MIDDLE - halfTurns * PI_LOW;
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
