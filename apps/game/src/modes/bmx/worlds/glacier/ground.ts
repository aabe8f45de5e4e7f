// Blue ice under snow, with facets, cracks, bubbles, and what has been frozen into it.
import { mix } from "../../../../render/colour.ts";
import { noise } from "../../../../render/noise.ts";
import type { Palette } from "../../palette.ts";
import { rollOf } from "../art.ts";
import { arc, type Pen, trace } from "../pen.ts";
import { drawCrust, drawEarth, earthAt, lowestNear, type Stretch } from "../stretch.ts";

export function drawGround(pen: Pen, stretch: Stretch, { earth, edge }: Palette): void {
  const { heightAt, left, width, isSolid } = stretch;
  const roll = rollOf(stretch.random);
  drawEarth(pen.batch, stretch, stretch.outline, earth);

  // Light comes down into the ice in long wedges.
  for (let x = 90; x < width - 40; x += roll(30, 90)) {
    const [reach, depth, colour] = [
      roll(12, 38),
      160 + 2200 * roll(0, 1) ** 4,
      roll(0, 1) < 0.55 ? edge : earth[4],
    ];
    const top = Math.min(heightAt(x - reach), heightAt(x + reach), lowestNear(stretch, x, reach));
    const tip = Math.min(top, heightAt(x - 88)) - depth;
    if (isSolid(x - 25, 66))
      pen.faded(
        (y) => (y > top - 20 ? 0 : 1),
        () =>
          pen.shape(
            colour,
            [x, top - 10, x + reach, top - 0.3 * depth, x - 88, tip, x - reach - 20, top - 0.25 * depth],
            0.1,
          ),
      );
  }

  const frozenAt = roll(120, width - 120);
  if (roll(0, 1) < 0.6 && isSolid(frozenAt, 110)) {
    const draw = roll(0, 1) < 0.5 ? drawMammoth : drawNarwhal;
    pen.at(frozenAt, lowestNear(stretch, frozenAt, 96) - roll(85, 150), 0.8, () =>
      draw(pen, earthAt(earth, 400), mix(earth[0], edge, 0.5)),
    );
  }

  for (let x = roll(50, 120); x < width - 50; x += roll(70, 190)) {
    if (!isSolid(x, 60)) continue;
    const top = lowestNear(stretch, x, 48) - 16;
    if (roll(0, 1) < 0.5) {
      const length = roll(90, 230);
      const crack = trace(6, (t) => [x + roll(-26, 26) * Math.sqrt(t), top - length * t]);
      const [forkX, forkY] = crack.slice(4);
      pen.faded(
        (y) => 0.65 * (1 - (top - y) / length),
        () => {
          pen.stroke(edge, 1.6, crack);
          pen.stroke(edge, 1, [forkX, forkY, x + 30, forkY - 22, x + 44, forkY - 60]);
        },
      );
    } else
      for (let bubble = 0, y = top - 20 - 480 * roll(0, 1) ** 2.5; bubble < 6; bubble++, y -= roll(9, 18)) {
        const radius = (7 - bubble) * roll(0.8, 1.5);
        pen.oval(edge, x + roll(-9, 9), y, radius, 0.55 * radius, 0.4 - 0.04 * bubble);
      }
  }

  const snowAt = (x: number): number => 9 + 9 * noise((left + x) / 40, 0);
  drawCrust(pen.batch, stretch, earth[2], (x) => snowAt(x) + 26, 0.6, 0);
  for (let x = 8; x < width - 8; x += roll(7, 46))
    if (isSolid(x, 8))
      pen.shape(mix(edge, earth[0], 0.45), [
        x - 3.5,
        heightAt(x - 3.5) - 8,
        x + 3.5,
        heightAt(x + 3.5) - 8,
        x,
        heightAt(x) - roll(22, 46),
      ]);
  drawCrust(pen.batch, stretch, mix(edge, earth[0], 0.45), (x) => snowAt(x) + 5);
  drawCrust(pen.batch, stretch, edge, snowAt);
}

function drawMammoth(pen: Pen, colour: number, ivory: number): void {
  pen.shape(
    colour,
    [0, 0, -58, -18, -56, 14, -36, 32, 6, 44, 22, 40, 34, 48, 50, 40, 56, 14, 34, -4, 24, -24],
  );
  for (const x of [-54, -32, -4, 14]) pen.stroke(colour, 14, [x + 4, 0, x + 2, -52]);
  pen.stroke(colour, 9, [50, 22, 56, -6, 54, -30, 44, -40]);
  pen.stroke(ivory, 3.5, arc(66, 14, 22, 3.5, 6.7, 8));
}

function drawNarwhal(pen: Pen, colour: number, ivory: number): void {
  pen.shape(colour, [0, 0, -72, 12, -36, -10, 0, -18, 34, -12, 46, 2, 38, 15, 6, 20, -36, 11]);
  pen.shape(colour, [-66, 11, -84, 30, -80, 13, -92, 0]);
  pen.shape(colour, [16, -12, 0, -32, 2, -12]);
  pen.shape(ivory, [44, 3, 96, 18, 43, 7]);
}
