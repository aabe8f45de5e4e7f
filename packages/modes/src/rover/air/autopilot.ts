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
/** It steers for its line this far ahead, or before a lip for about where it will land (s). */
const AIM = { usual: 0.8, atLip: 2.2 };
/** It steers with full lock when this far off, and not at all within the second (rad). */
const LOCK = { full: 0.12, none: 0.012 };
/** Further off than this (rad), it brakes to `CORNER_SPEED` (m/s). */
const SHARP = 0.6;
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
  const { detours = true, hops = true, lands = true, tricks = true, spare = 0.25, burn = 1.8 } = skills;
  const [safe, bold] =
    plans.get(ground) ?? [false, true].map((isBold) => planLanes(run.site, ground, isBold));
  plans.set(ground, [safe, bold]);
  const lines = detours ? [bold, safe] : [safe, bold];
  const place = createWayPlace(ground.way);
  const pilot: Pilot = { run, rover, ground, lines, place, detours, hops, lands, tricks, spare, burn };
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
  const turn = turnToward(pilot, lanes, Math.max(speed, 10) * (isLipNear ? AIM.atLip : AIM.usual));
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
