// Smoothing is done at each reading, and keeps nothing, so it is never behind an edit.

/** Cells of one row that lie side by side in an array. */
export interface Run {
  values: ArrayLike<number>;
  at: number;
  length: number;
}

/** Points `run` at the longest that starts from a cell, which may be past the grid's edges. */
export type FindRun = (run: Run, column: number, row: number) => void;

export function createRun(): Run {
  return { values: [0], at: 0, length: 1 };
}

/**
 * Gives the weighted mean of a grid within `radius` cells of any place, given in cells. A bell of weights takes out the
 * noise, and a quadratic B-spline joins the results, so the slope has no steps and a plane stays a plane.
 */
export function createSmoother(
  findRun: FindRun,
  radius: number,
  isOneRow = false,
): (x: number, z: number) => number {
  const run = createRun();
  const bell = bellOf(radius);
  const reach = (bell.length + 1) / 2;
  const across = new Float64Array(bell.length + 2);
  const along = isOneRow ? Float64Array.of(1) : new Float64Array(bell.length + 2);
  return (x: number, z: number): number => {
    const column = Math.round(x);
    const row = Math.round(z);
    weigh(across, bell, x - column);
    if (!isOneRow) weigh(along, bell, z - row);
    // Summing differences from one cell keeps level ground exactly level.
    findRun(run, column, row);
    const level = run.values[run.at];
    let sum = 0;
    for (let j = 0; j < along.length; j++) {
      let rowSum = 0;
      for (let i = 0; i < across.length; ) {
        findRun(run, column - reach + i, row - reach + j);
        const { values } = run;
        const end = Math.min(across.length, i + run.length);
        for (let at = run.at; i < end; i++) rowSum += across[i] * (values[at++] - level);
      }
      sum += along[j] * rowSum;
    }
    return level + sum;
  };
}

/** (1 − u²)³ at each whole cell inside the radius, scaled to sum to 1. */
function bellOf(radius: number): Float64Array {
  const half = Math.max(0, Math.ceil(radius) - 1);
  const bell = Float64Array.from({ length: 2 * half + 1 }, (_, i) => {
    const u = i === half ? 0 : (i - half) / radius;
    const fade = 1 - u * u;
    return fade * fade * fade;
  });
  const total = bell.reduce((sum, weight) => sum + weight);
  return bell.map((weight) => weight / total);
}

/** `offset` is from the nearest cell, between -0.5 and 0.5. */
function weigh(weights: Float64Array, bell: Float64Array, offset: number): void {
  const before = 0.5 * (0.5 - offset) * (0.5 - offset);
  const after = 0.5 * (0.5 + offset) * (0.5 + offset);
  weights[0] = weights[1] = 0;
  for (let i = 0; i < bell.length; i++) {
    weights[i] += before * bell[i];
    weights[i + 1] += (1 - before - after) * bell[i];
    weights[i + 2] = after * bell[i];
  }
}
