import { createRandom } from "hangtime/sim";
import { rounded } from "../../generation/compose.ts";
import type { RoverCourse } from "../course.ts";
import { bend, bowl, chicane, crest, driver, drop, kicker, leap, moguls, shelf } from "./beats.ts";
import { greatCrater, highRoad, skylight } from "./forks.ts";
import { type MoonGround, moonGround } from "./ground.ts";
import type { MoonLandmark, MoonLayout } from "./layout.ts";
import { dressLand } from "./scenery.ts";
import { drive, mark, type Survey } from "./survey.ts";

// biome-ignore format: one line
const SHAPES = { crest, kicker, bowl, drop, shelf, moguls, leap, driver, bend, chicane, greatCrater, skylight, highRoad };
export type Shape = keyof typeof SHAPES;

/** `size` runs from 0 to 1, and `side` is -1 or 1. */
export type Stretch = readonly [shape: Shape, size: number, side: number];
/** A `"gate"` is a checkpoint. */
export type Beat = Stretch | "gate";

/** An air route as a list of beats. */
export interface Recipe extends Required<Pick<MoonLayout, "light" | "soil">> {
  name: string;
  /** Scatters the boulders and the scenery. */
  seed: number;
  /** It stands at the last beat of this shape. */
  landmark: readonly [kind: MoonLandmark["kind"], shape: Shape];
  /** m. */
  halfWidth: number;
  banks: readonly [left: number, right: number];
  mountains: number;
  /** In the tank at the start (litres). */
  fuel: number;
  beats: readonly Beat[];
}

/** The way before the first beat, from the last to the base, and beyond that (m). */
const LEVEL = { runUp: 36, toBase: 16, beyond: 120 };

/** Above the ground (m). */
const CAN_HEIGHT = 1;

export function composeRoute(recipe: Recipe): RoverCourse & { name: string } {
  const {
    name,
    light,
    soil,
    fuel,
    halfWidth,
    banks: [left, right],
    landmark: [kind, landmarkShape],
  } = recipe;
  const pen = { x: 0, z: 0, y: 0, heading: 0, along: 0, halfWidth, left, right, points: [] };
  const things = { forks: [], bowls: [], ridges: [], rilles: [], cans: [], craters: [], boulders: [] };
  const survey: Survey = { random: createRandom(recipe.seed), pen, halfWidth, ...things };
  const checkpoints: number[] = [];
  let landmark: MoonLandmark | undefined;
  mark(pen);
  drive(pen, LEVEL.runUp);
  for (const beat of recipe.beats) {
    if (beat === "gate") checkpoints.push(rounded(pen.along - 6));
    else {
      const { size, ...site } = SHAPES[beat[0]](survey, beat[1], beat[2]);
      if (beat[0] === landmarkShape) landmark = { kind, ...site, size: rounded(size) };
    }
  }
  const length = rounded(pen.along + LEVEL.toBase);
  drive(pen, LEVEL.toBase + LEVEL.beyond, { halfWidth });
  const scenery = dressLand(survey, recipe.mountains, landmark);
  const ground = moonGround({ path: pen.points, ...things }) as MoonGround;
  // A can with no height would be taken from any.
  for (const can of survey.cans) can[2] ??= rounded(ground.heightAt(can[0], can[1]) + CAN_HEIGHT, 1);
  return {
    mode: "rover",
    name,
    tune: "air",
    light,
    soil,
    length,
    checkpoints,
    fuel,
    path: pen.points,
    ...things,
    ...scenery,
  };
}
