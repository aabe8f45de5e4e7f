import { lerp, ROVER_STATS } from "hangtime/vehicles";
import { createFollower, follow, smoothStep } from "../../render/motion.ts";
import { type Camera, createCamera } from "../../render/perspective.ts";
import type { Frame } from "../view.ts";
import { MOON_RADIUS } from "./model.ts";

/** What the camera follows. `floor` is the height of the ground there, so that a hop rises up the screen. */
export interface CameraTarget {
  x: number;
  z: number;
  floor: number;
  heading: number;
  speed: number;
  airborne: boolean;
  /** Whether it is among craters, or about to be. */
  hemmedIn: boolean;
}

/** A camera, and where the Moon's edge falls on the screen (CSS pixels). */
export interface Shot {
  camera: Camera;
  horizon: number;
}

/** The tallest that the sky gets, as a share of the screen. */
export const SKY_SHARE = 0.29;

/** Where the camera stands (m), and the shares of the screen's height at which the horizon and the rover fall. */
const WIDE = { back: 23, above: 13, horizon: SKY_SHARE, rover: 0.75 };
const TALL = { back: 27, above: 24, horizon: SKY_SHARE, rover: 0.65 };
const TALL_BEHIND_MENU = { back: 25, above: 9, horizon: 0.22, rover: 0.41 };
/** It stands this much further off at speed. In a hop it rises, to see the landing over the rover. */
const PULL_BACK = 0.12;
const HOP_RISE = 0.3;
/** From low down, the ridges of a field of craters are too thin to steer along. */
const RIDGE_RISE = 0.55;

/** Always looks up the route, turning only a little with the rover, so that the way on is never in doubt. */
export function createChase(): (
  frame: Pick<Frame, "width" | "height" | "seconds" | "behindMenu">,
  subject: CameraTarget,
) => Shot {
  const [lead, level, yaw, distance, rise, menu] = Array.from({ length: 6 }, () => createFollower());
  return ({ width, height, seconds, behindMenu }, subject): Shot => {
    const { x, z, floor, heading, speed, airborne, hemmedIn } = subject;
    const tall = 1 - smoothStep(0.6, 1.3, width / height);
    const aside = follow(menu, behindMenu ? 1 : 0, 4, seconds);
    const framing = (name: keyof typeof WIDE): number =>
      lerp(WIDE[name], lerp(TALL[name], TALL_BEHIND_MENU[name], aside), tall);
    const pace = Math.min(Math.abs(speed) / ROVER_STATS.topSpeed.default, 1);
    const zoom = follow(distance, 1 + PULL_BACK * pace, 2, seconds);
    const lift = hemmedIn ? RIDGE_RISE : airborne ? HOP_RISE : 0;
    const risen = follow(rise, behindMenu ? 0 : lift * (1 - tall / 2), 2.6, seconds);
    const [back, above] = [zoom * framing("back"), zoom * (1 + risen) * framing("above")];
    const toRover = Math.atan2(above, back);
    const toHorizon = Math.sqrt((2 * above) / MOON_RADIUS);
    const [horizon, rover] = [height * framing("horizon"), height * framing("rover")];
    const turned = follow(yaw, 0.14 * Math.sin(heading), 3, seconds);
    const camera = createCamera({
      x: x + follow(lead, 3 * pace * Math.sin(heading), 3, seconds) - back * Math.sin(turned),
      y: Math.max(follow(level, floor, 5, seconds), floor - above / 2) + above,
      z: z - back * Math.cos(turned),
      heading: turned,
      tilt: (toRover + toHorizon) / 2,
      focal: (rover - horizon) / (2 * Math.tan((toRover - toHorizon) / 2)),
      centre: { x: width * (0.5 + (width > height ? 0.2 * aside : 0)), y: (rover + horizon) / 2 },
    });
    return { camera, horizon };
  };
}
