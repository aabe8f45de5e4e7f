// All of a circuit that is there with no bikes on it: sky, sea, land, gates and signs.
import type { HoverRun } from "hangtime/modes";
import type { Sprites } from "../../render/world/sprites.ts";
import type { World } from "../../render/world/world.ts";
import type { Frame } from "../view.ts";
import { createBoundary } from "./boundary.ts";
import { drawBreakers } from "./breakers.ts";
import { createBuoys } from "./buoys.ts";
import { coastOf } from "./land/coasts.ts";
import { createCover } from "./land/cover.ts";
import { createLandPicture } from "./land/land.ts";
import { cragsOf } from "./land/scatter.ts";
import { createLandmark } from "./landmarks/landmarks.ts";
import type { Palette } from "./palette.ts";
import { createRocks } from "./rocks.ts";
import { createSeaPicture } from "./sea.ts";
import { createSigns } from "./signs.ts";
import { createSeaSky } from "./sky.ts";
import type { Water } from "./water.ts";

export interface Setting {
  /** The top of the water, or of whatever is drawn over it (m). */
  floorAt(x: number, z: number, time: number): number;
  draw(frame: Frame, water: Water, sprites: Sprites): void;
}

export function createSetting(world: World, run: HoverRun, palette: Palette): Setting {
  const { course, circuit, sea } = run;
  const { rocks = [], swells = [], landmark } = course;
  const coast = coastOf(course);
  const crags = cragsOf(course, coast);
  const cover = createCover(run, crags);
  createSeaSky(world, palette, coast.skyline);
  const drawSea = createSeaPicture(world, run, palette);
  const drawLand = createLandPicture(world, run, crags);
  const drawLandmark = landmark && createLandmark(world, landmark, circuit.land, coast);
  const stacks = createRocks(world, rocks, palette);
  const floats = [
    createBuoys(world, circuit.gates, palette),
    createSigns(world, run),
    createBoundary(world, circuit.bounds),
    stacks.draw,
  ];
  return {
    floorAt: (x, z, time) => Math.max(sea.heightAt(x, z, time), stacks.topAt(x, z), cover.heightAt(x, z)),
    draw(frame, water, sprites): void {
      drawSea(frame);
      drawLand(frame);
      drawLandmark?.(sprites, frame.time);
      for (const drawFloats of floats) drawFloats(water);
      for (const swell of swells) drawBreakers(water, sprites, swell, palette, frame.quality.detail);
    },
  };
}
