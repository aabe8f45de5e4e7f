import type { Frame } from "../../view.ts";
import type { Camera } from "../camera.ts";
import { PERIOD } from "./art.ts";

export type LandscapeFrame = Pick<Frame, "width" | "height" | "time" | "reducedMotion">;
/** The far layers slide by `panned`, where it is given, so that a zoom about a pointer leaves them still. */
export type Viewpoint = Pick<Camera, "x" | "y" | "zoom" | "altitude" | "lift"> & { panned?: number };

/** The screen and the camera, as each part of a landscape needs them. */
export interface Outlook extends LandscapeFrame, Required<Viewpoint> {
  /** Pixels a backdrop unit. */
  scale: number;
}

export function outlookOf(
  { width, height, time, reducedMotion }: LandscapeFrame,
  camera: Viewpoint,
): Outlook {
  const scale = Math.max(Math.min(height / 720, width / 560), width / (0.9 * PERIOD));
  return { ...camera, width, height, time, reducedMotion, scale, panned: camera.panned ?? camera.x };
}

/** From 0 up to `period`. */
export function wrap(value: number, period: number): number {
  return value - period * Math.floor(value / period);
}
