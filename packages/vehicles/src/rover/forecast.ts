import { clamp, cos, sin } from "../maths.ts";
import { liftOf } from "./hop.ts";
import { type RoverSite, sideOf } from "./site.ts";

/** Where and when a hop comes down. */
export interface HopForecast {
  /** m. */
  x: number;
  z: number;
  /** From now (s). */
  seconds: number;
}

/** The arc is tried against the ground at this many points for each flat hop's worth of time. */
const TRIES_A_HOP = 8;
const MOST_TRIES = 20 * TRIES_A_HOP;

/** The end of a rover's hop if it steers no more, or of the hop that it could start now. It ignores boulders and cliffs. */
export function forecastHop(site: RoverSite, rover: number): HopForecast {
  const { Transform, Rover } = site.components;
  const heading = Transform.heading[rover];
  return forecastArc(site, rover, {
    x: Transform.x[rover],
    y: Transform.y[rover],
    z: Transform.z[rover],
    vx: Rover.speed[rover] * sin(heading),
    vy: liftOf(site, rover),
    vz: Rover.speed[rover] * cos(heading),
  });
}

/** The same, from any place and velocity. */
export function forecastArc(
  site: RoverSite,
  rover: number,
  from: Record<"x" | "y" | "z" | "vx" | "vy" | "vz", number>,
): HopForecast {
  const { terrain } = site;
  const { RoverStats } = site.components;
  const gravity = RoverStats.gravity[rover];
  const side = sideOf(site, rover);
  const stride = (2 * RoverStats.hopSpeed[rover]) / gravity / TRIES_A_HOP;
  let seconds = 0;
  let before = from.y - terrain.heightAt(from.x, from.z);
  for (let tries = 0; tries < MOST_TRIES; tries++) {
    seconds += stride;
    const ground = terrain.heightAt(
      clamp(from.x + from.vx * seconds, -side, side),
      from.z + from.vz * seconds,
    );
    const above = from.y + (from.vy - 0.5 * gravity * seconds) * seconds - ground;
    if (above < 0) {
      seconds -= (stride * above) / (above - Math.max(0, before));
      break;
    }
    before = above;
  }
  return { x: clamp(from.x + from.vx * seconds, -side, side), z: from.z + from.vz * seconds, seconds };
}
