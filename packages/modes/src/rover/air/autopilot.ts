// The autopilot on a route with a path.
import { clamp } from "hangtime/vehicles";
import { type Command, type Input, readControls, toCommand } from "../../core/command.ts";
import type { Autopilot } from "../../core/mode.ts";
import type { RoverRun } from "../run.ts";
import { fly } from "./flying.ts";
import type { MoonGround } from "./ground.ts";
import { type Lane, laneAt, planLanes } from "./lanes.ts";
import { lanesOf, type Pilot, type RoverSkills, troubleAhead, turnToward } from "./pilot.ts";
import { createWayPlace, followWay } from "./way.ts";

/** It thinks on one tick in this many, and holds its controls between. */
const THINKS_EVERY = 5;
/** Before a lip it aims this many times as far, for about where it will land. */
const AIM_AT_LIP = 2.75;
/** It steers with full lock when this far off, and not at all within the second (rad). */
const LOCK = { full: 0.12, none: 0.012 };
const FAR_OFF = 0.3;
/** Further off than this (rad), it brakes to `CORNER_SPEED` (m/s). */
const SHARP = 1;
const CORNER_SPEED = 12;
/** It hops what it would meet in this long (s). */
const HOP_LEAD = 0.6;
/** Against an obstacle and slower than this, it is getting nowhere (m/s). */
const PINNED = 2;
/** If it is still there on one tick in this many, it asks to be put back. */
const GIVES_UP_EVERY = 1200;

const plans = new WeakMap<MoonGround, Lane[][]>();

export function airAutopilot(
  run: RoverRun,
  ground: MoonGround,
  rover: number,
  skills: RoverSkills,
): Autopilot {
  const {
    detours = true,
    hops = true,
    lands = true,
    tricks = true,
    spare = 0.25,
    thrift = 0.7,
    aim = 0.8,
  } = skills;
  const [safe, bold] =
    plans.get(ground) ?? [false, true].map((isBold) => planLanes(run.site, ground, isBold));
  plans.set(ground, [safe, bold]);
  const lines = detours ? [bold, safe] : [safe, bold];
  const place = createWayPlace(ground.way);
  const pilot: Pilot = { run, rover, ground, lines, place, detours, hops, lands, tricks, spare, thrift, aim };
  const { Airborne, Controls } = run.stores;
  return (): Command => {
    if (run.tick % THINKS_EVERY !== 0) return readControls(Controls, rover);
    return toCommand(Airborne.on[rover] === 1 ? fly(pilot) : drive(pilot));
  };
}

function drive(pilot: Pilot): Input {
  const { run, rover } = pilot;
  const { Rover, Tally } = run.stores;
  const speed = Rover.speed[rover];
  if (Rover.scrape[rover] > 0 && Math.abs(Rover.groundSpeed[rover]) < PINNED) return breakFree(pilot);
  const lanes = lanesOf(pilot);
  const { isLipNear } = lanes[laneAt(lanes, Tally.along[rover])];
  const metres = Math.max(speed, 10) * pilot.aim * (isLipNear ? AIM_AT_LIP : 1);
  const direct = turnToward(pilot, lanes, metres);
  // Far from its line it eases back, so as not to cross it at an angle.
  const turn = Math.abs(direct) > FAR_OFF && !isLipNear ? turnToward(pilot, lanes, 1.8 * metres) : direct;
  const trouble =
    pilot.hops && !isLipNear && speed > CORNER_SPEED ? troubleAhead(pilot, speed * HOP_LEAD) : undefined;
  return {
    throttle: Math.abs(turn) > SHARP && speed > CORNER_SPEED ? -1 : 1,
    steer: Math.abs(turn) < LOCK.none ? 0 : Math.round(4 * clamp(turn / LOCK.full, -1, 1)) / 4,
    hop: (trouble === "rock" || trouble === "hole") && !troubleAhead(pilot, 2 * speed),
  };
}

/** It turns back toward the middle of the way, where there is most often a gap. */
function breakFree({ run, rover, ground, place }: Pilot): Input {
  const { Transform, Tally } = run.stores;
  const { aside } = followWay(ground.way, place, Transform.x[rover], Transform.z[rover], Tally.along[rover]);
  return { throttle: 1, steer: aside > 0 ? -1 : 1, checkpoint: run.tick % GIVES_UP_EVERY === 0 };
}
