import type { HoverRun } from "hangtime/modes";
import { clamp, type LandingForecast, TAU } from "hangtime/vehicles";
import { type Batch, vertex } from "../../render/batch.ts";
import { type Box, boxAround } from "../../render/box.ts";
import { CREAM, GOOD } from "../../render/colour.ts";
import { smoothStep } from "../../render/motion.ts";
import { type Projected, project } from "../../render/perspective.ts";
import { drawPitchDial } from "../../render/pitch-dial.ts";
import { disc, line, type Point, polygon, strip } from "../../render/shapes.ts";
import { localToWorld } from "../../render/transform.ts";
import type { Placement } from "../view.ts";
import { DANGER, INK, NEXT_GATE } from "./palette.ts";
import { drape, heightOf, type Water } from "./water.ts";

/** The ring's radius at the landing (m), how much wider it is for each second still to fly, and its length over its width. */
const RING = { radius: 0.9, growth: 2.1, stretch: 1.2 };
const OUTLINE_SIDES = 20;
/** A trick is offered only with this much time to spare, for a person's reactions (s). */
const SPARE = 0.25;

/** Rings the place where a flight will come down. Beside the bike, it shows how that will be judged. Returns their boxes. */
export function drawLandingMark(
  overlay: Batch,
  { stores: { Airborne, Hover, BikeStats } }: HoverRun,
  followed: number,
  water: Water,
  bike: Placement,
  landing: LandingForecast,
): Box[] {
  const { x, z, miss, seconds, clean } = landing;
  const leeway = BikeStats.landingWindow[followed];
  const colour = !clean ? DANGER : Math.abs(miss) < leeway ? GOOD : CREAM;
  const alpha = clamp(8 * Airborne.seconds[followed], 0, 0.95);
  const radius = RING.radius + RING.growth * Math.min(seconds, 1.5);
  drape(water, { x, z, heading: bike.heading }, RING.stretch, INK, [
    [0.72 * radius, 0.35 * alpha],
    [1.08 * radius, 0.35 * alpha],
  ]);
  drape(water, { x, z, heading: bike.heading }, RING.stretch, colour, [
    [0.8 * radius, alpha],
    [radius, alpha],
  ]);

  const place = localToWorld({ x, y: 0, z, heading: bike.heading, pitch: 0, roll: 0 });
  const outline = (out: number): Projected[] =>
    Array.from({ length: OUTLINE_SIDES }, (_, i) => {
      const angle = (TAU * i) / OUTLINE_SIDES;
      const on = place(out * Math.sin(angle), 0, RING.stretch * out * Math.cos(angle));
      return project(water.camera, on.x, heightOf(water, on.x, on.z), on.z);
    }).filter(({ depth }) => depth > 1);
  // A crest or the bike may hide the ring, so a line round it is drawn over everything.
  const strength = 0.8 * alpha * smoothStep(0.25, 0.5, seconds);
  const middle = outline(0.9 * radius);
  for (const [i, from] of middle.entries())
    line(overlay, from, middle[(i + 1) % middle.length], 2, colour, strength);

  const centre = project(water.camera, bike.x, bike.y + 0.4, bike.z);
  const dial = drawPitchDial(overlay, centre, { miss, leeway, colour, alpha });
  const boxes = [dial, boxAround(outline(1.08 * radius), 2)];
  const over = { x: centre.x, y: centre.y - 1.9 * centre.scale };
  const isTurning = Hover.flipLeft[followed] !== 0 || Hover.rollLeft[followed] !== 0;
  if (!clean) boxes.push(drawCross(overlay, over, 0.3 * centre.scale));
  else if (!isTurning && seconds > TAU / BikeStats.trickRate[followed] + SPARE)
    boxes.push(drawLoop(overlay, over, 0.3 * centre.scale, alpha));
  return boxes;
}

/** There is time for a trick. */
function drawLoop(batch: Batch, centre: Point, size: number, alpha: number): Box {
  const at = (angle: number, out: number): Point => ({
    x: centre.x + out * size * Math.sin(angle),
    y: centre.y - out * size * Math.cos(angle),
  });
  disc(batch, centre, 1.4 * size, INK, 0.45 * alpha);
  strip(batch, 13, (i) => {
    for (const { x, y } of [at(1 + 0.37 * i, 0.62), at(1 + 0.37 * i, 0.92)])
      vertex(batch, x, y, NEXT_GATE, alpha);
  });
  polygon(batch, [at(5.4, 0.3), at(5.4, 1.24), at(0.15, 0.85)], NEXT_GATE, alpha);
  return boxAround([centre], 1.4 * size);
}

/** The trick will not be round in time. */
function drawCross(batch: Batch, { x, y }: Point, size: number): Box {
  for (const way of [-size, size])
    line(batch, { x: x - size, y: y - way }, { x: x + size, y: y + way }, 0.5 * size, DANGER);
  return boxAround([{ x, y }], 1.4 * size);
}
