import { checkFinite, checkNames } from "../checks.ts";
import { clearEntity } from "../columns.ts";
import { clearPose, endPlace } from "../pose.ts";
import { checkVehicle, fromHost } from "../site.ts";
import { resolveStats, writeStats } from "../stats.ts";
import type { RoverComponents } from "./components.ts";
import { faceHeading } from "./drive.ts";
import { backClear, findRoom } from "./room.ts";
import type { RoverSite } from "./site.ts";
import { standRover } from "./stand.ts";
import { ROVER_STATS, type RoverTuning } from "./stats.ts";

export interface RoverStart {
  /** m. */
  x?: number;
  z?: number;
  /** rad. */
  heading?: number;
  /** Along the heading (m/s). */
  speed?: number;
}

const PLACE = ["x", "z", "heading", "speed"];

/** Writes every field of a new rover. */
export function initRover(
  site: RoverSite,
  rover: number,
  start: RoverStart & { stats?: RoverTuning } = {},
): void {
  const { Controls, Rover, RoverStats } = site.components;
  checkNames(start, [...PLACE, "stats"], "part of a rover's start");
  const { stats: tuning, ...given } = start;
  const place = readPlace(site, given);
  const stats = resolveStats(ROVER_STATS, tuning);
  clearEntity(rover, Controls, Rover, RoverStats);
  site.met.fill(0, rover * site.wordsEach, (rover + 1) * site.wordsEach);
  writeStats(RoverStats, rover, stats);
  setDown(site, rover, place);
  endPlace(site, rover, true);
}

/**
 * Stands a rover on the ground, clear of boulders and the rim, whatever it was doing. Its stats and controls
 * stay, and so do its ticks and what it has met.
 */
export function placeRover(site: RoverSite, rover: number, start: RoverStart = {}): void {
  checkVehicle(site, rover);
  setDown(site, rover, readPlace(site, start));
}

/** Throws before anything is written, so that a refused start leaves a rover as it was. */
function readPlace(site: RoverSite, start: RoverStart): Required<RoverStart> {
  const { x = 0, z = 0, heading = 0, speed = 0 } = fromHost(site, start);
  checkNames(start, PLACE, "part of a rover's place");
  checkFinite("A rover's", { x, z, heading, speed });
  return { x, z, heading, speed };
}

function setDown(site: RoverSite, rover: number, { x, z, heading, speed }: Required<RoverStart>): void {
  const { Transform, Rover } = site.components;
  const { ticks, hopHeld, ...motion } = Rover;
  clearPose(site, rover);
  clearEntity(rover, motion);
  Transform.x[rover] = x;
  Transform.z[rover] = z;
  Transform.heading[rover] = heading;
  Rover.speed[rover] = speed;
  Rover.groundSpeed[rover] = speed;
  faceHeading(site, rover);
  if (!findRoom(site, rover)) backClear(site, rover);
  standRover(site, rover);
  endPlace(site, rover);
}

/** The speed of its wheels, along its heading: negative in reverse (m/s). */
export function roverSpeed({ Rover }: RoverComponents, rover: number): number {
  return Rover.speed[rover];
}

/** How fast it really moved in the last step: less than `roverSpeed` in a slide, and 0 when held (m/s). */
export function roverGroundSpeed({ Rover }: RoverComponents, rover: number): number {
  return Rover.groundSpeed[rover];
}
