// The autopilot in the air: hop, thrust, tricks, and then the landing.
import { clamp, forecastHop, type HopForecast, TAU, wrapAngle } from "hangtime/vehicles";
import type { Input } from "../../core/command.ts";
import { gradeAhead, isCanAbove, lanesOf, type Pilot, reachWith, troubleAhead, turnToward } from "./pilot.ts";

/** In the order of `TURN_TRICKS`, each with the axis that it turns about, and which way. */
const TRICKS = [
  { input: { drift: true, throttle: 1 }, axis: "pitch", way: -1 },
  { input: { drift: true }, axis: "pitch", way: 1 },
  { input: { drift: true, steer: -1 }, axis: "roll", way: -1 },
  { input: { drift: true, steer: 1 }, axis: "roll", way: 1 },
] as const;
/** It lets go of a trick this long before the turn is whole (s). */
const RELEASE = 0.09;
/** It tilts with all that it has when it is this far out, and not at all within the second (rad). */
const TILT = { full: 0.19, none: 0.025 };
/** A burn for speed needs the nose down by this much (rad), and this long left in which to level out (s). */
const BURN = { pitch: -0.35, left: 0.9 };
/** It looks this much further than the landing for what a burn would carry it into (m). */
const LOOK_ON = 10;
const RUN_ON = 12;
/** It would sooner not land on a slope of the first, and burns to get over one of the second (rad). */
const UPHILL = 0.07;
const STEEP = 0.22;
/** It steers a flight that is this far off its line, once it has banked this far (rad). */
const OFF_LINE = 0.09;
const BANKED = 0.35;

export function fly(pilot: Pilot): Input {
  const { run, rover } = pilot;
  if (!pilot.lands) return { throttle: 1 };
  const landing = forecastHop(run.site, rover);
  const { Transform } = run.stores;
  const isLevel =
    Math.abs(wrapAngle(Transform.pitch[rover])) < 1 && Math.abs(wrapAngle(Transform.roll[rover])) < 1;
  return (
    (pilot.hops && isLevel ? useFuel(pilot, landing) : undefined) ??
    (pilot.tricks ? doTrick(pilot, landing) : undefined) ??
    meetSlope(pilot, landing)
  );
}

function useFuel(pilot: Pilot, landing: HopForecast): Input | undefined {
  const { run, rover } = pilot;
  const { Transform, Airborne, Rover, RoverStats, Tank } = run.stores;
  const reach = Rover.speed[rover] * landing.seconds;
  const trouble = troubleAhead(pilot, reach);
  const isShort = trouble === "hole" || trouble === "rock" || landing.pitch > STEEP;
  if (Airborne.seconds[rover] < RoverStats.hopWindow[rover])
    return { throttle: 1, hop: wantsHop(pilot, isShort) };
  if (Tank.fuel[rover] < 1) return undefined;
  if (isShort && landing.seconds > 0.3)
    return { hop: true, throttle: tiltTo(pilot, landing.seconds > BURN.left ? BURN.pitch : 0) };
  if (landing.seconds < BURN.left) return undefined;
  if (trouble === "edge") {
    const turn = turnToward(pilot, lanesOf(pilot), reach);
    if (Math.abs(turn) < OFF_LINE) return undefined;
    const steer = Math.sign(turn);
    return { steer, throttle: tiltTo(pilot, 0), hop: Transform.roll[rover] * steer > BANKED };
  }
  const isSpare = Tank.fuel[rover] > run.rules.hopCost && Airborne.seconds[rover] < pilot.burn;
  return isSpare && isGoodGround(pilot, reach + LOOK_ON)
    ? { throttle: 1, hop: Transform.pitch[rover] < BURN.pitch }
    : undefined;
}

function wantsHop(pilot: Pilot, isShort: boolean): boolean {
  const { run, rover } = pilot;
  const { Controls, Rover, RoverStats } = run.stores;
  if (Rover.mayHop[rover] === 0 || Controls.hop[rover] > 0) return false;
  return isShort || (isCanAbove(pilot) && isGoodGround(pilot, reachWith(pilot, RoverStats.hopSpeed[rover])));
}

/** Whether it would be content to land there, with room to run on. */
function isGoodGround(pilot: Pilot, metres: number): boolean {
  return (
    !troubleAhead(pilot, metres) &&
    !troubleAhead(pilot, metres + RUN_ON) &&
    gradeAhead(pilot, metres) < UPHILL
  );
}

/** It takes the tricks in turn, so that none is stale. */
function doTrick({ run: { stores }, rover, spare }: Pilot, landing: HopForecast): Input | undefined {
  const { Transform, Rover, RoverStats } = stores;
  const { input, axis, way } = TRICKS[(32 - Math.clz32(Rover.lastTricks[rover])) % TRICKS.length];
  const rate = RoverStats.trickRate[rover];
  const turned = way * (Transform[axis][rover] - landing[axis]);
  // A roll leaves the pitch as it was, still to be put right.
  const levelling =
    axis === "roll" ? Math.abs(Transform.pitch[rover] - landing.pitch) / RoverStats.tiltRate[rover] : 0;
  // Once a turn is begun, it is better finished in a hurry than dropped.
  const isMidTurn = Math.abs(wrapAngle(turned)) > 1;
  const turns = Math.floor((turned + rate * (landing.seconds - (isMidTurn ? 0 : spare + levelling))) / TAU);
  const goal = isMidTurn ? Math.min(turns, Math.ceil(turned / TAU)) : turns;
  return goal > 0 && turned < goal * TAU - rate * RELEASE ? input : undefined;
}

function meetSlope(pilot: Pilot, { pitch, roll }: HopForecast): Input {
  const steer = clamp(roll / pilot.run.stores.RoverStats.tiltLimit[pilot.rover], -1, 1);
  return { throttle: tiltTo(pilot, pitch), steer: Math.round(4 * steer) / 4 };
}

/** The throttle that brings the nose to `pitch`. */
function tiltTo({ run, rover }: Pilot, pitch: number): number {
  const high = wrapAngle(run.stores.Transform.pitch[rover] - pitch);
  return Math.abs(high) < TILT.none ? 0 : clamp(high / TILT.full, -1, 1);
}
