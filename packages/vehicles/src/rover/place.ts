import { clearEntity } from "../columns.ts";
import { resolveStats, writeStats } from "../stats.ts";
import { faceHeading } from "./drive.ts";
import { backClear, pushClear } from "./room.ts";
import type { RoverSite } from "./site.ts";
import { standRover } from "./stand.ts";
import { ROVER_STATS, type RoverTuning } from "./stats.ts";

export interface RoverStart {
  x?: number;
  z?: number;
  heading?: number;
  speed?: number;
  stats?: RoverTuning;
}

/** Writes every field of a new rover. One that would start in a boulder or past the rim is moved clear. */
export function initRover(site: RoverSite, rover: number, start: RoverStart = {}): void {
  const { Transform, Controls, Airborne, Rover, RoverStats } = site.components;
  const { x = 0, z = 0, heading = 0, speed = 0 } = start;
  for (const [name, value] of Object.entries({ x, z, heading, speed })) {
    if (!Number.isFinite(value)) throw new RangeError(`A rover's ${name} is ${value}. Give a finite number.`);
  }
  const stats = resolveStats(ROVER_STATS, start.stats);
  clearEntity(rover, Transform, Controls, Airborne, Rover, RoverStats);
  site.met.fill(0, rover * site.wordsEach, (rover + 1) * site.wordsEach);
  writeStats(RoverStats, rover, stats);
  Transform.x[rover] = x;
  Transform.z[rover] = z;
  Transform.heading[rover] = heading;
  Rover.speed[rover] = speed;
  faceHeading(site, rover);
  if (!pushClear(site, rover)) backClear(site, rover);
  standRover(site, rover);
}
