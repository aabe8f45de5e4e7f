// Each of two peers runs ahead of the inputs that reach it by the latency, plus or minus the gap between their
// clocks. Half of the difference between the two leads is that gap, which both close by changing speed a little.
import type { Link } from "./link.ts";

/** The most that a clock is sped up or slowed, as a share. */
const MOST_CHANGE = 0.1;
/** Change of speed for each second of gap (1/s). More would swing at long latencies. */
const GAIN = 1;
/** How fast a lasting gap is put down to a clock that runs fast (1/s²), and how fast that is forgotten (1/s). */
const [LEARNING, FORGETTING] = [0.5, 0.02];
/** A wider gap (s) comes of a late start or a stall, and counts for no more than this. */
const WIDEST_DRIFT = 0.04;
/** The share of each new measure of a lead that is believed. */
const SMOOTHING = 0.1;

export interface Pace {
  /** Simulated seconds for each real one. */
  speed: number;
  /** By what share our clock is thought to be fast. */
  drift: number;
}

/** Call it when a report is new. */
export function measureLead(link: Link, tick: number): void {
  if (!link.report) return;
  const lead = tick - link.report.tick - link.report.inputDelay;
  link.lead = link.lead === undefined ? lead : link.lead + SMOOTHING * (lead - link.lead);
}

export function keepPace(pace: Pace, links: readonly Link[], dt: number, seconds: number): void {
  const gaps = links.map(({ lead = 0, report }) => within(((lead - (report?.lead ?? 0)) * dt) / 2, 1));
  const gap = gaps.reduce((sum, each) => sum + each / gaps.length, 0);
  const learnt = LEARNING * within(gap, WIDEST_DRIFT) - FORGETTING * pace.drift;
  pace.drift = links.length === 0 ? 0 : within(pace.drift + learnt * seconds, MOST_CHANGE);
  pace.speed = 1 - within(GAIN * gap + pace.drift, MOST_CHANGE);
}

/** The round trip (ticks), including the wait for a frame at each end. */
export function roundTrip({ lead, report }: Link, inputDelay: number): number | undefined {
  return report && lead !== undefined
    ? Math.max(0, lead + report.lead + inputDelay + report.inputDelay)
    : undefined;
}

/** A peer's absurd report may have made NaN. */
function within(value: number, limit: number): number {
  return Math.max(-limit, Math.min(value || 0, limit));
}
