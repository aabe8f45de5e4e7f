import type { BmxRun } from "hangtime/modes";
import { Container } from "pixi.js";
import type { Box } from "../../../render/box.ts";
import type { Frame } from "../../view.ts";
import { createBackdrop } from "../backdrop.ts";
import type { Camera } from "../camera.ts";
import { createTerrain } from "../terrain.ts";
import { paletteAt } from "./palettes.ts";

/** The place that a course is in: all of the picture but the riders and what is built for them. */
export interface Landscape {
  /** In pixels, behind everything. */
  readonly back: Container;
  /** In the course's units, with y up, under the set pieces and the riders. While it is hidden, none is built. */
  readonly ground: Container;
  /** In pixels, over the riders. */
  readonly front: Container;
  /** The foreground keeps clear of `subjects`. `storm` is the x of an endless course's storm front. */
  draw(frame: LandscapeFrame, camera: Viewpoint, subjects?: readonly Box[], storm?: number): void;
  /** The course has changed between these x, and is drawn again by the next `draw`. */
  forget(left: number, right: number): void;
}

export type LandscapeFrame = Pick<Frame, "width" | "height" | "time" | "reducedMotion">;
/** The far layers slide by `panned`, where it is given, so that a zoom about a pointer leaves them still. */
export type Viewpoint = Pick<Camera, "x" | "y" | "zoom" | "altitude" | "lift"> & { panned?: number };

/** It reads `run` afresh for each frame, but a change of world or light needs a new landscape. */
export function createLandscape(run: Pick<BmxRun, "course" | "ground">): Landscape {
  const palette = paletteAt(run.course, 0);
  const backdrop = createBackdrop(palette);
  const terrain = createTerrain(run, palette);
  return {
    back: backdrop.root,
    ground: terrain.root,
    front: new Container(),
    forget: terrain.forget,
    draw(frame, camera): void {
      const reach = frame.width / 2 / camera.zoom;
      backdrop.draw(frame, { ...camera, x: camera.panned ?? camera.x });
      if (terrain.root.visible) terrain.show(camera.x - reach, camera.x + reach);
    },
  };
}
