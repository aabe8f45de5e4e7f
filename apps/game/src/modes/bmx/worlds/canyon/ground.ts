// Level beds of sandstone, which the track cuts across, and the fossils in them.
import { vertex } from "../../../../render/batch.ts";
import { mix } from "../../../../render/colour.ts";
import { noise, randomAt } from "../../../../render/noise.ts";
import { strip } from "../../../../render/shapes.ts";
import type { Palette } from "../../palette.ts";
import { rollOf } from "../art.ts";
import { arc, type Pen, trace } from "../pen.ts";
import { drawCrust, drawEarth, earthAt, lowestNear, type Stretch } from "../stretch.ts";

/** From one pale bed to the next (units). Every few, one is thick enough to show in the widest view. */
const BED = 46;
const THICK_EVERY = 5;
/** The depths by which thin beds and thick ones are lost in the dark (units). */
const DEEPEST = { thin: 900, thick: 4200 };
/** A cliff shows no more beds than this. */
const MOST_BEDS = 120;
/** Where a bed is further than this from the surface, it is drawn in steps of this length (units). */
const COARSE = 128;

export function drawGround(pen: Pen, stretch: Stretch, { earth, edge, haze }: Palette): void {
  const { batch } = pen;
  const { outline, left, width } = stretch;
  const roll = rollOf(stretch.random);
  drawEarth(batch, stretch, outline, earth);

  drawBeds(pen, stretch, haze);

  for (let x = roll(90, 200); x < width - 90; x += roll(130, 230)) {
    const depth = 56 + 420 * roll(0, 1) ** 2.5;
    const fossil = FOSSILS[Math.floor(roll(0, FOSSILS.length))];
    const colour = mix(earthAt(earth, depth), edge, 0.55 - depth / 1200);
    const [y, size] = [lowestNear(stretch, x, 88) - depth, roll(0.7, 1) * Math.sign(roll(-1, 1))];
    if (stretch.isSolid(x, 110)) pen.at(x, y, size, () => fossil(pen, colour));
  }

  drawCrust(batch, stretch, earth[3], () => 90, 0.6, 0);
  drawCrust(batch, stretch, earth[3], (x) => 21 + 9 * noise((left + x) / 26, 0), 0.45);
  drawCrust(batch, stretch, mix(earth[0], haze, 0.42), (x) => 10 + 8 * noise((left + x) / 34, 1));
  drawCrust(batch, stretch, edge, () => 3);
}

function drawBeds({ batch }: Pen, { outline, left, base, heightAt }: Stretch, colour: number): void {
  const heights = outline.map(({ y }) => y + base);
  const bottom = Math.min(...heights);
  const lowest = Math.floor((bottom - DEEPEST.thick) / BED);
  const highest = Math.min(Math.max(...heights) / BED + 1, lowest + MOST_BEDS);
  for (let bed = lowest; bed <= highest; bed++) {
    const isThick = bed % THICK_EVERY === 0;
    const deepest = isThick ? DEEPEST.thick : DEEPEST.thin;
    if (bed * BED < bottom - deepest) continue;
    const thickness = isThick ? 44 : 4 + 26 * randomAt(bed, 1) ** 1.5;
    const strength = isThick ? 0.11 : 0.1 + 0.26 * randomAt(bed, 2);
    const level = bed * BED - base;
    const isFace = (i: number): boolean => [i - 1, i + 1].some((near) => outline[near]?.x === outline[i].x);
    const rungs = outline.filter(
      ({ x, y }, i) => x % COARSE === 0 || Math.abs(level - y) < COARSE || isFace(i),
    );
    strip(batch, rungs.length, (i) => {
      const { x, y: top } = rungs[i];
      const floor = level + 26 * noise((left + x) / 420, bed / 4) + 5 * noise((left + x) / 60, bed);
      for (const seam of [floor, floor + thickness * (0.5 + 0.7 * noise((left + x) / 230, bed))]) {
        const y = Math.min(seam, top);
        vertex(batch, x, y, colour, strength * Math.max(0, 1 - (heightAt(x) - y) / deepest) ** 3);
      }
    });
  }
}

function drawAmmonite(pen: Pen, colour: number): void {
  for (let rib = 0; rib < 34; rib++) {
    const [angle, radius] = [-0.36 * rib, 27 * 0.94 ** rib];
    const [x, y] = [radius * Math.cos(angle), radius * Math.sin(angle)];
    pen.stroke(colour, 0.2 * radius, [0.56 * x, 0.56 * y, x, y]);
  }
}

function drawFish(pen: Pen, colour: number): void {
  pen.stroke(colour, 2, [-30, 0, 20, 0]);
  pen.shape(colour, [18, 10, 30, 7, 40, -1, 30, -7, 18, -9]);
  pen.shape(colour, [-36, 0, -44, 12, -28, 0, -44, -12]);
  for (let rib = 0; rib < 6; rib++)
    pen.stroke(colour, 1.8, [8 - 7 * rib, 12 - rib, 13 - 7 * rib, 0, 8 - 7 * rib, rib - 12]);
}

function drawDinosaur(pen: Pen, colour: number): void {
  const spine = trace(22, (t) => [140 * t - 86, 11 * Math.sin(8.5 * t - 3) + 14 * t]);
  for (let bone = 0; bone < 23; bone++) {
    const [x, y] = spine.slice(2 * bone);
    pen.oval(colour, x, y, 2.4, 1.2 + Math.min(bone, 10) / 3.5);
    if (bone > 10 && bone < 17)
      pen.stroke(colour, 2, arc(x + 8, y - 13, 14, 2.2, 4.4 - Math.abs(bone - 13) / 6, 4));
  }
  pen.shape(colour, [56, 4, 54, 18, 66, 22, 86, 15, 87, 8]);
  pen.shape(colour, [56, 3, 82, 0, 80, -5, 60, -4]);
  for (const hip of [-26, -36])
    pen.stroke(colour, 3.5, [-26, 8, hip + 8, -14, hip - 6, -28, hip, -42, hip + 12, -43]);
}

const FOSSILS = [drawAmmonite, drawAmmonite, drawFish, drawDinosaur];
