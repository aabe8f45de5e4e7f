// Smoothing that looks the same at any refresh rate.

/** Closes the gap to `target` at `rate` (1/s). */
export function ease(value: number, target: number, rate: number, seconds: number): number {
  return target + (value - target) * Math.exp(-rate * seconds);
}

/** A value that follows a target with no jerk and no overshoot. */
export interface Follower {
  value: number;
  velocity: number;
}

export function createFollower(value = 0): Follower {
  return { value, velocity: 0 };
}

/** The exact step of a critically damped spring. Infinite `seconds` jumps to the target. */
export function follow(follower: Follower, target: number, rate: number, seconds: number): number {
  const time = Math.min(seconds, 100);
  const gap = follower.value - target;
  const drift = follower.velocity + rate * gap;
  const decay = Math.exp(-rate * time);
  follower.value = target + (gap + drift * time) * decay;
  follower.velocity = (follower.velocity - rate * drift * time) * decay;
  return follower.value;
}

/** 0 up to `from`, 1 past `to`, and an S between. */
export function smoothStep(from: number, to: number, value: number): number {
  const share = Math.min(Math.max((value - from) / (to - from), 0), 1);
  return share * share * (3 - 2 * share);
}
