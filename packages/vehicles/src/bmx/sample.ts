import { checkFinite, checkNames } from "../checks.ts";
import { checkSpacing, refuseHeight } from "../terrain/terrain.ts";
import { createGround, type Ground } from "./ground.ts";

/** Where along x the samples lie. */
export interface Sampling {
  /** The x of the first. Defaults to 0. */
  from?: number;
  spacing: number;
}

const MOST_SAMPLES = 1_000_000;

/**
 * Ground from a host's height function or array. Each sample becomes a fully rounded corner, so the ground
 * never overshoots its samples, and is within spacing² · |h″| / 8 of a smooth function.
 */
export function sampleGround(heightAt: (x: number) => number, sampling: Sampling & { to: number }): Ground;
export function sampleGround(heights: ArrayLike<number>, sampling: Sampling): Ground;
export function sampleGround(
  source: ArrayLike<number> | ((x: number) => number),
  sampling: Sampling & { to?: number },
): Ground {
  const isFunction = typeof source === "function";
  checkNames(sampling, isFunction ? ["from", "to", "spacing"] : ["from", "spacing"], "part of this sampling");
  const { from = 0, to = Number.NaN, spacing } = sampling;
  checkFinite("The sampling's", { from, spacing });
  checkSpacing(spacing);
  const length = isFunction ? Math.ceil((to - from) / spacing) + 1 : source.length;
  if (!(length >= 2 && length <= MOST_SAMPLES)) {
    const remedy = isFunction ? "Give a from, to and spacing that make" : "Give";
    throw new RangeError(`That is ${length} samples. ${remedy} from 2 to ${MOST_SAMPLES}.`);
  }
  const points = Array.from({ length }, (_, i) => {
    // A function is never asked past `to`, and a whole number of equal steps ends there.
    const x = isFunction ? Math.min(to, from + ((to - from) * i) / (length - 1)) : from + i * spacing;
    const y = isFunction ? source(x) : source[i];
    return [x, Number.isFinite(y) ? y : refuseHeight(y, `x = ${x}`)];
  });
  return createGround(points);
}
