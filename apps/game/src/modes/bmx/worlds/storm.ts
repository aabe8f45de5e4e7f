import { STORM_LAG } from "hangtime/modes";
import { vertex } from "../../../render/batch.ts";
import { mix } from "../../../render/colour.ts";
import { smoothStep } from "../../../render/motion.ts";
import { randomAt } from "../../../render/noise.ts";
import { strip } from "../../../render/shapes.ts";
import { type Outlook, wrap } from "./outlook.ts";
import { type Pen, trace } from "./pen.ts";

/** From its front inward. */
const CLOUDS = [0x4a4670, 0x322f56, 0x211f3f, 0x131229];
const RIM = 0xb9b4e6;
const LIGHTNING = 0xf2f0ff;
/** The height of a billow, and the depth of each bank of them (backdrop units). */
const BILLOW = 110;
const BANK = 62;
/** One strike in each spell of this length, which keeps it well under three flashes a second (s). */
const SPELL = 1.3;

/** In pixels. The tips of its billows are at `front`, and only a shadow and scud go before them. */
export function drawStorm(pen: Pen, outlook: Outlook, front: number): void {
  const { width, height, scale, zoom, reducedMotion } = outlook;
  const time = reducedMotion ? 0 : outlook.time;
  const edge = width / 2 + (front - outlook.x) * zoom;
  const nearness = smoothStep(-0.8 * STORM_LAG, 0, edge / zoom);
  if (nearness === 0) return;
  const spell = Math.floor(time / SPELL);
  const flash = reducedMotion ? 0 : Math.max(0, 1 - wrap(time, SPELL) / 0.4) * Number(spell > 0);
  const tall = height / scale;
  const from = Math.min(Math.max(edge, 0), 2 * width);

  pen.at(from, 0, scale, () => {
    const shadow = Math.min(420, (0.4 * width) / scale) * (0.3 + 0.7 * nearness);
    strip(pen.batch, 5, (i) => {
      for (const y of [0, tall])
        vertex(
          pen.batch,
          shadow * (i / 4) - (i ? 0 : BANK),
          y,
          mix(CLOUDS[3], RIM, 0.25 * flash),
          0.68 * nearness * (1 - i / 4) ** 2,
        );
    });
    for (let i = 0; i < 26; i++) {
      const blown = wrap(randomAt(i, 1) + time * (0.7 + randomAt(i, 2)), 1);
      const [x, y] = [blown * shadow, tall * randomAt(i, 3) + 40 * blown];
      pen.shape(
        i % 3 ? CLOUDS[2] : RIM,
        [x - 90, y - 14, x - 30, y - 8, x, y, x - 34, y - 2],
        0.7 * nearness * (1 - blown),
      );
    }
  });
  if (edge <= 0) return;

  pen.at(from, 0, scale, () => {
    const drawBank = (bank: number, inset: number, colour: number): void => {
      const rungs = Math.ceil(tall / 6);
      strip(pen.batch, rungs + 1, (i) => {
        const y = (tall * i) / rungs;
        const rolled = (y - time * (70 - 14 * bank)) / (BILLOW * (1 + 0.3 * bank)) + 0.37 * bank;
        const round = 2 * wrap(rolled + 0.16 * Math.sin(2.3 * rolled), 1) - 1;
        const x = -bank * BANK - inset - (42 + 12 * bank) * (1 - Math.sqrt(1 - 0.94 * round * round));
        vertex(pen.batch, x, y, colour);
        vertex(
          pen.batch,
          bank === 3 ? Math.min(x, -from / scale) : -(bank + 2.2) * BANK,
          y,
          CLOUDS[Math.min(bank + 1, 3)],
        );
      });
    };
    drawBank(0, 0, RIM);
    for (const [bank, colour] of CLOUDS.entries()) drawBank(bank, 3.5, mix(colour, RIM, 0.3 * flash));
    if (flash === 0) return;
    const bolt = trace(12, (t, step) => [
      -70 - 60 * randomAt(spell, 0) - 55 * randomAt(spell, step + 1),
      0.8 * tall * t,
    ]);
    pen.stroke(RIM, 13, bolt, 0.3 * flash);
    pen.stroke(LIGHTNING, 3.5, bolt, flash);
    const [x, y] = bolt.slice(8);
    pen.stroke(LIGHTNING, 2, [x, y, x - 50, y + 40, x - 42, y + 75, x - 100, y + 140], flash);
  });
}
