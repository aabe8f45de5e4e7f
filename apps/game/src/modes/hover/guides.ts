// What shows a rider where to go. Each function returns the boxes on screen of what it drew.
import type { HoverRun } from "hangtime/modes";
import { buoysOf, nextGate } from "hangtime/modes";
import { clamp, lerp, wrapAngle } from "hangtime/vehicles";
import type { Batch } from "../../render/batch.ts";
import { type Box, boxAround } from "../../render/box.ts";
import { CREAM } from "../../render/colour.ts";
import { type Projected, project } from "../../render/perspective.ts";
import { type Point, polygon, strip } from "../../render/shapes.ts";
import { corner } from "../../render/world/marks.ts";
import type { Sprites } from "../../render/world/sprites.ts";
import type { Frame } from "../view.ts";
import { BUOY_HEIGHT } from "./buoys.ts";
import { DANGER, INK, NEXT_GATE } from "./palette.ts";
import { heightOf, type Water } from "./water.ts";
import { placeToHeadFor } from "./way-ahead.ts";

const TOO_NEAR = 2;

/** The curtain's heights over the water (m), and its alpha at each. */
const CURTAIN = [
  [0, 0.95],
  [0.3, 0.95],
  [0.32, 0.4],
  [3, 0],
];

/** A curtain of light between the next gate's buoys, and a beam over each. */
export function drawNextGate(water: Water, sprites: Sprites, run: HoverRun, followed: number): Box[] {
  const gate = nextGate(run, followed);
  if (!gate) return [];
  const [left, right] = buoysOf(gate);
  const seen = (x: number, z: number, above = 0): Projected =>
    project(water.camera, x, heightOf(water, x, z) + above, z);
  const feet = [left, right].map(([x, z]) => seen(x, z));
  const nearest = Math.min(feet[0].depth, feet[1].depth);
  if (nearest < TOO_NEAR) return [];
  const strength = clamp(nearest / 14 - 0.3, 0, 1);
  const line: Point[] = [];
  strip(water.marks, 13, (i) => {
    const [x, z] = [lerp(left[0], right[0], i / 12), lerp(left[1], right[1], i / 12)];
    const y = heightOf(water, x, z);
    for (const [above, alpha] of CURTAIN) corner(water.marks, x, y + above, z, NEXT_GATE, alpha * strength);
    line.push(seen(x, z), seen(x, z, CURTAIN[2][0]));
  });
  for (const [side, [x, z]] of [left, right].entries()) {
    const foot = { x, y: heightOf(water, x, z), z };
    const radius = Math.max(0.8, 4 / feet[side].scale);
    const beam = { tail: { x: 0, y: 3.6 * BUOY_HEIGHT, z: 0 }, softness: 1, glow: 0.3 };
    sprites.add(foot, radius, NEXT_GATE, 0.75 * strength, beam);
    sprites.add(foot, 0.3 * radius, CREAM, strength, { ...beam, glow: 1 });
  }
  const tops = [left, right].map(([x, z]) => seen(x, z, BUOY_HEIGHT));
  // From close to, the buoys fill the picture, and only the line between them has still to be seen.
  if (isPassing(run, followed, gate)) return run.stores.Laps.past[followed] < 0 ? [boxAround(line, 2)] : [];
  return [boxAround([...line, ...tops], Math.max(3, feet[0].scale))];
}

/** Whether a bike is all but through its gate, which then needs no pointing out. */
function isPassing({ stores: { Laps } }: HoverRun, entity: number, gate: { width: number }): boolean {
  return (
    Laps.missed[entity] === 0 &&
    Math.abs(Laps.aside[entity]) < gate.width / 2 &&
    Math.abs(Laps.past[entity]) < 18
  );
}

/** A chevron over the next gate. When the way to it is out of sight, or it has been missed, an arrow by the bike points there. */
export function drawPointer(
  batch: Batch,
  run: HoverRun,
  followed: number,
  water: Water,
  frame: Frame,
): Box[] {
  const gate = nextGate(run, followed);
  if (!gate || isPassing(run, followed, gate)) return [];
  const { camera } = water;
  const size = 0.022 * Math.min(frame.width, frame.height) + 4;
  const missed = run.stores.Laps.missed[followed] === 1;
  const colour = missed ? DANGER : NEXT_GATE;
  const place = (missed ? gate : placeToHeadFor(run, followed)) ?? gate;
  const over = project(camera, place.x, BUOY_HEIGHT + 1, place.z);
  const inSight = over.depth > TOO_NEAR && over.x > 0 && over.x < frame.width;
  const bike = frame.placementOf(followed);
  if (inSight)
    return place === gate ? [drawArrow(batch, { x: over.x, y: over.y - size }, Math.PI, size, colour)] : [];
  const turn = wrapAngle(Math.atan2(place.x - bike.x, place.z - bike.z) - camera.heading);
  const centre = project(camera, bike.x, bike.y + 0.5, bike.z);
  const at = {
    x: centre.x + Math.min(10 * size, 0.4 * frame.width) * Math.sin(turn),
    y: centre.y - 7.5 * size * Math.cos(turn),
  };
  return [drawArrow(batch, at, turn, 1.5 * size, colour)];
}

/** `turn` is clockwise from straight up. */
function drawArrow(batch: Batch, { x, y }: Point, turn: number, size: number, colour: number): Box {
  for (const [grow, fill, alpha] of [
    [1.28, INK, 0.55],
    [1, colour, 1],
  ]) {
    const corners = [
      [0, -0.3],
      [-0.95, -0.7],
      [0, 0.85],
      [0.95, -0.7],
    ].map(([across, along]) => ({
      x: x + grow * size * (across * Math.cos(turn) + along * Math.sin(turn)),
      y: y + grow * size * (across * Math.sin(turn) - along * Math.cos(turn)),
    }));
    polygon(batch, corners, fill, alpha);
  }
  return boxAround([{ x, y }], 1.5 * size);
}
