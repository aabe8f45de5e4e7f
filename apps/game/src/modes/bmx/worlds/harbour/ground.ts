// A stone quay that stands in the sea: bays of arches, of piles, and of solid wall.
import { GAP_DEPTH } from "hangtime/vehicles";
import { mix } from "../../../../render/colour.ts";
import { randomAt } from "../../../../render/noise.ts";
import type { Palette } from "../../palette.ts";
import { LAMP, type Roll, rollOf } from "../art.ts";
import { arc, hanging, type Pen } from "../pen.ts";
import { BEDROCK, drawCrust, drawEarth, earthAt, lowestNear, type Stretch } from "../stretch.ts";

/** A bay's width, and that of the pier at each side of it (units). */
const BAY = 256;
const PIER = 40;
const OPENING = BAY / 2 - PIER;
/** The least stone over an opening, and the size of a block (units). */
const CROWN = 62;
const BLOCK = { width: 32, height: 17 };

export function drawGround(pen: Pen, stretch: Stretch, palette: Palette): void {
  const { earth, edge } = palette;
  const roll = rollOf(stretch.random);
  for (let start = 0; start < stretch.width; start += BAY) drawBay(pen, stretch, start, palette, roll);
  drawCrust(pen.batch, stretch, earth[4], () => 30, 0.7, 0);
  drawCrust(pen.batch, stretch, mix(earth[0], edge, 0.36), () => 14);
  drawCrust(pen.batch, stretch, edge, () => 3);
}

function drawBay(pen: Pen, stretch: Stretch, start: number, palette: Palette, roll: Roll): void {
  const { earth, edge, isNight } = palette;
  const { outline, heightAt, base, left, isSolid } = stretch;
  const middle = start + BAY / 2;
  const crown = lowestNear(stretch, middle, OPENING) - CROWN;
  // Bays of one kind come in runs.
  const hasPiles = randomAt(Math.floor((left + start) / (5 * BAY)), 7) < 0.4;
  const isOpen = isSolid(middle, BAY / 2 + 20) && roll(0, 1) < 0.85;
  const soffitAt = (x: number): number =>
    hasPiles ? crown : crown - OPENING + Math.sqrt(Math.max(0, OPENING ** 2 - (x - middle) ** 2));
  const fill = (from: number, to: number, floorAt?: (x: number) => number): void =>
    drawEarth(
      pen.batch,
      stretch,
      outline.filter(({ x }) => x >= from && x <= to),
      earth,
      floorAt,
    );

  if (isOpen && hasPiles) {
    for (const x of [-44, 44])
      pen.truss(earth[3], 9, [middle + x, crown + 4, middle + x, crown - 1200], 14, 88);
  }
  fill(start, start + PIER);
  fill(start + PIER, start + BAY - PIER, isOpen ? soffitAt : undefined);
  fill(start + BAY - PIER, start + BAY);

  for (let x = start; x < start + BAY - BLOCK.width; x += BLOCK.width) {
    const first = Math.floor((base + lowestNear(stretch, x + 24, 24) - 16) / BLOCK.height) - 1;
    for (let row = first; row > first - 34; row--) {
      const [from, y, shade] = [x + (row & 1) * 16 + 8, row * BLOCK.height - base, roll(-1, 1)];
      const isInOpening =
        isOpen &&
        Math.abs(from + 15 - middle) < OPENING + 15 &&
        y < Math.max(soffitAt(from), soffitAt(from + 30)) + 8;
      const isInGap =
        !isSolid(from + 15, 16) && y > lowestNear(stretch, from + 15, 16) - GAP_DEPTH - BLOCK.height;
      if (Math.abs(shade) < 0.45 || isInOpening || isInGap) continue;
      pen.box(
        shade > 0 ? edge : earth[4],
        from,
        y,
        BLOCK.width - 2,
        BLOCK.height - 2,
        (shade > 0 ? 0.1 : 0.26) * Math.abs(shade) * (1 - (heightAt(x) - y) / 640),
      );
    }
  }

  const dressed = mix(earthAt(earth, 70), edge, 0.22);
  if (isOpen && hasPiles) pen.box(dressed, start + PIER - 8, crown - 4, 2 * OPENING + 16, 12);
  else if (isOpen) {
    for (let stone = 0; stone < 13; stone++) {
      const side = (radius: number, from: number, to: number): number[] =>
        arc(
          middle,
          crown - OPENING,
          radius,
          (Math.PI * (stone + from)) / 13,
          (Math.PI * (stone + to)) / 13,
          1,
        );
      pen.shape(mix(dressed, earth[2], 0.4 * (stone % 2)), [
        ...side(OPENING - 5, 0, 1),
        ...side(OPENING + (stone === 6 ? 22 : 13), 1, 0),
      ]);
    }
    pen.stroke(earth[4], 1.5, [middle, crown - 4, middle, crown - 26]);
    pen.glow(LAMP, middle, crown - 31, 46, isNight ? 0.8 : 0.4);
    pen.box(LAMP, middle - 3.5, crown - 36, 7, 10);
  } else if (isSolid(middle, 100)) {
    // Tyres hang as fenders, beside a ladder.
    for (const x of [-70, -10]) {
      pen.stroke(dressed, 1.5, [middle + x, heightAt(middle + x) - 12, middle + x, crown - 4]);
      pen.stroke(earth[4], 9, arc(middle + x, crown - 18, 13, 0, 6.6, 14));
    }
    for (const x of [52, 70]) pen.box(dressed, middle + x, heightAt(middle + x) - 8, 2.5, -BEDROCK);
    for (let y = 26; y < 420; y += 14) pen.box(dressed, middle + 52, heightAt(middle + 60) - y, 18, 2);
    pen.stroke(dressed, 1.5, hanging([middle - 70, crown - 4, middle - 10, crown - 4], 8));
  }
}
