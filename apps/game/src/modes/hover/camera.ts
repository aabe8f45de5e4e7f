import type { HoverRun } from "hangtime/modes";
import { clamp, hoverSpeed, lerp, wrapAngle } from "hangtime/vehicles";
import { createFollower, ease, follow } from "../../render/motion.ts";
import { type Camera, createCamera } from "../../render/perspective.ts";
import type { Frame, Placement } from "../view.ts";

/** Where a camera stands, from the point that it looks at. */
export interface Orbit {
  heading: number;
  tilt: number;
  distance: number;
}

/** The camera stays this far above the water below it (m). */
const FREEBOARD = 0.7;

/** Follows from behind. It lags the heading and leans toward the course, so a turn shows the bike's side. */
export function createChase({ stores, sea }: HoverRun, followed: number): (frame: Frame) => Camera {
  const height = createFollower();
  let [heading, rush, aside] = [0, 0, 0];
  return (frame: Frame): Camera => {
    const { seconds, width, reducedMotion } = frame;
    const bike = frame.placementOf(followed);
    const speed = hoverSpeed(stores, followed);
    const slip =
      speed > 4
        ? wrapAngle(Math.atan2(stores.Hover.vx[followed], stores.Hover.vz[followed]) - bike.heading)
        : 0;
    const wanted = bike.heading + 0.55 * slip;
    heading = wanted + ease(wrapAngle(heading - wanted), 0, 6.5, seconds);
    rush = ease(rush, clamp(speed / 42, 0, 1.2), 3, seconds);
    aside = ease(aside, frame.behindMenu ? 1 : 0, 2, seconds);
    // It follows only some of the bike's rise and fall, or a jump would look like the sea dropping.
    const water = sea.heightAt(bike.x, bike.z, frame.time);
    const steady = follow(height, lerp(bike.y, water + 1.2, 0.25), 7, seconds);
    const y = clamp(steady, bike.y - 1.5, bike.y + 0.5);

    const tall = frame.height > width;
    const orbit = {
      heading: heading - 0.5 * aside,
      tilt: lerp(tall ? 0.25 : 0.175, 0.1, aside),
      distance: lerp(tall ? 9.5 : 10.5, tall ? 8.5 : 9, rush),
    };
    const camera = orbitCamera(
      frame,
      { ...bike, y: y + lerp(tall ? 1.6 : 1.25, 0.6, aside) },
      orbit,
      aside,
      reducedMotion ? 1 : 1.06 - 0.2 * rush * rush,
    );
    return { ...camera, y: Math.max(camera.y, sea.heightAt(camera.x, camera.z, frame.time) + FREEBOARD) };
  };
}

/** `aside` is how far the subject has moved out from behind a menu, from 0 to 1. */
export function orbitCamera(
  { width, height }: Frame,
  target: Pick<Placement, "x" | "y" | "z">,
  { heading, tilt, distance }: Orbit,
  aside: number,
  zoom = 1,
): Camera {
  const tall = height > width;
  const back = distance * Math.cos(tilt);
  return createCamera({
    x: target.x - back * Math.sin(heading),
    y: target.y + distance * Math.sin(tilt),
    z: target.z - back * Math.cos(heading),
    heading,
    tilt,
    focal: zoom * Math.min(1.05 * height, 1.25 * width),
    centre: {
      x: width * (tall ? 0.5 : lerp(0.5, 0.73, aside)),
      y: height * (tall ? lerp(0.48, 0.19, aside) : 0.5),
    },
  });
}
