import fc from "fast-check";

export const between = (min, max) => fc.integer({ min: 1000 * min, max: 1000 * max }).map((n) => n / 1000);
export const rates = fc.constantFrom(1 / 120, 1 / 60, 1 / 30);

/** Ground whose height depends only on how far a place is along the heading `way`. */
export const facing = (way, profile) => (x, z) => profile(x * Math.sin(way) + z * Math.cos(way));

export function check(arbitraries, holds, numRuns = 100) {
  fc.assert(fc.property(...arbitraries, holds), { seed: 1, numRuns });
}
