import { clamp, driftTier, fullLockYawRate, tuckSweetSpot } from "hangtime/vehicles";
import { COUNTER_STEER, driftArcOf } from "hangtime/vehicles/internal";
import { type Command, toCommand } from "../core/command.ts";
import type { Autopilot } from "../core/mode.ts";
import { vehicleIn } from "../core/run.ts";
import { fly } from "./air/flying.ts";
import { followWay, keepToWay } from "./air/way.ts";
import { workWaves } from "./air/working.ts";
import { aimAtGate, avoidPosts, createLine, type Line, turnOntoLine } from "./line.ts";
import type { HoverRun } from "./run.ts";
import { type Decision, FLAT_OUT, type Held, type HoverStyle } from "./style.ts";

/** How hard a wrong rate of turn is corrected. */
const STEERING_GAIN = 2.5;
/** It brakes for a turn that needs this many times full lock, unless it is slower than `CRAWL` (m/s). */
const TOO_TIGHT = 1.5;
const CRAWL = 9;
/** It saves its boost in a turn that needs more than this share of full lock. */
const BOOST_UNTIL = 0.63;
/** A drift starts in a bend this sharp (rad/s), with this much turning to come (rad), if this share of lock will do. */
const DRIFT_FROM = 0.21;
const DRIFT_TURN = 0.5;
const DRIFT_ROOM = 0.8;
/** It ends when the bend eases to this or, with no turbo yet, reverses to this (rad/s); or needs this much lock. */
const DRIFT_UNTIL = 0.24;
const DRIFT_HOPE = 0.1;
const DRIFT_LOST = 1.3;
/** Short of the sweet spot, since a key overshoots and the far side is steep. */
const TUCK_SHORT = 0.06;
/** Lean for each metre that the bow will be higher over the water than the stern, this far ahead (s). */
const AIM_GAIN = 19;
const AIM_LEAD = 0.12;

/**
 * Rides a smooth line through each gate. Every control is feedback on the run's state alone, so it can take over
 * anywhere, and it still works when rounded to keys.
 */
export function hoverAutopilot(run: HoverRun, style: Partial<HoverStyle> = {}, seat = 0): Autopilot {
  return pilotFor(run, vehicleIn(run, seat), Object.assign({}, FLAT_OUT, style));
}

/** `style` is read on each decision, so its holder may change it. */
export function pilotFor(run: HoverRun, bike: number, style: HoverStyle): Autopilot {
  const line = createLine();
  const held: Held = { throttle: 1, steer: 0.5, lean: 0.5, drift: false, boost: false, checkpoint: false };
  const decisions = [...steeringFor(run), ...(run.course.tune === "air" ? [workWaves, fly] : [lean])];
  return (): Command => {
    for (const decide of decisions) decide(run, bike, line, style, held);
    return toCommand(held);
  };
}

function steeringFor({ circuit: { legs, total } }: HoverRun): Decision[] {
  if (legs.length > 0) return [followWay, avoidPosts, turnOntoLine, corner, keepToWay];
  return total > 0 ? [aimAtGate, avoidPosts, turnOntoLine, corner] : [corner];
}

function corner({ stores }: HoverRun, bike: number, line: Line, style: HoverStyle, held: Held): void {
  const { Hover } = stores;
  const fullLock = fullLockYawRate(stores, bike) || 1;
  const needed = Math.abs(line.bend) / fullLock;
  const lock = (line.yawRate + STEERING_GAIN * (line.yawRate - Hover.yawRate[bike])) / fullLock;
  const way = Hover.driftWay[bike];
  const arc = driftArcOf(stores, bike);
  const tight = needed > TOO_TIGHT && line.speed > CRAWL;
  held.throttle = tight ? -1 : line.speed > style.pace ? 0 : 1;
  const startsBoost = needed < BOOST_UNTIL && line.speed < style.pace;
  held.boost = Hover.meter[bike] > 0 && (Hover.boosting[bike] === 1 ? needed < 1 : startsBoost);
  if (way === 0) {
    const turnsOn = line.turnAhead * Math.sign(line.bend) > DRIFT_TURN && lock * line.bend > 0;
    held.drift = style.drifts && turnsOn && Math.abs(line.bend) > DRIFT_FROM && needed < DRIFT_ROOM;
  } else {
    const tier = driftTier(stores, bike);
    held.drift =
      needed < DRIFT_LOST && line.bend * way > (tier === 0 ? -DRIFT_HOPE : DRIFT_UNTIL) && tier < 3;
  }
  const beyondArc = lock * way - arc;
  const drifting = way !== 0 && held.drift;
  held.steer = clamp(drifting ? (way * beyondArc) / (beyondArc > 0 ? 1 : arc * COUNTER_STEER) : lock, -1, 1);
}

function lean({ stores }: HoverRun, bike: number, _: Line, style: HoverStyle, held: Held): void {
  const { Airborne, Hover, HoverProbes } = stores;
  if (Airborne.on[bike] === 0) {
    const sweetSpot = tuckSweetSpot(Hover.slope[bike]);
    held.lean = style.tucks && Hover.lean[bike] < sweetSpot ? sweetSpot - TUCK_SHORT : 0;
    return;
  }
  // The probes read the water even when they cannot push on it. A bow with more clearance is a nose too high.
  const bow = HoverProbes[0];
  const stern = HoverProbes[1];
  const gap = bow.clearance[bike] - stern.clearance[bike] + AIM_LEAD * (bow.rate[bike] - stern.rate[bike]);
  held.lean = style.aims ? clamp(AIM_GAIN * gap, -1, 1) : 0;
}
