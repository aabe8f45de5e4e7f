import type { BmxRun } from "hangtime/modes";
import { judgeBmx, type Touchdown } from "hangtime/vehicles";
import { type Batch, vertex } from "../../render/batch.ts";
import { CREAM, GOOD } from "../../render/colour.ts";
import { smoothStep } from "../../render/motion.ts";
import { limb, line, type Point, polygon, strip } from "../../render/shapes.ts";
import { DANGER, drawWarning, GOLD, INK } from "./marks.ts";

/** What the mark tells a rider, from the most urgent to the best. */
export type Outlook = "hazard" | "let go" | "askew" | "clean" | "perfect";

/** A person needs about this long to see a warning and lift a finger (s). */
const LET_GO_WITHIN = 0.55;
const COLOURS: Record<Outlook, number> = {
  hazard: DANGER,
  "let go": DANGER,
  askew: CREAM,
  clean: GOOD,
  perfect: GOLD,
};

/** Until it is time to let go, a grab is left out of it, so that the bike can be lined up during one. */
export function outlookOf({ stores }: BmxRun, rider: number, landing: Touchdown): Outlook {
  const { Bmx, BmxStats } = stores;
  const { miss, hazard } = judgeBmx(stores, rider, landing.angle);
  if (landing.hazard || hazard === "wall") return "hazard";
  if (Bmx.grab[rider] > 0 && landing.seconds < LET_GO_WITHIN) return "let go";
  if (Math.abs(miss) > BmxStats.landingTolerance[rider]) return "askew";
  return Math.abs(miss) > BmxStats.perfectTolerance[rider] ? "clean" : "perfect";
}

/** It is drawn from `origin`, at `size` times life size. */
export function drawLandingMark(
  batch: Batch,
  origin: Point,
  run: BmxRun,
  rider: number,
  landing: Touchdown,
  size: number,
): void {
  const alpha =
    smoothStep(0.02, 0.15, run.stores.Airborne.seconds[rider]) * smoothStep(0, 0.08, landing.seconds);
  const outlook = outlookOf(run, rider, landing);
  const colour = COLOURS[outlook];
  const at = (along: number, up: number): Point => ({
    x: landing.x - origin.x + size * (along * Math.cos(landing.angle) - up * Math.sin(landing.angle)),
    y: landing.y - origin.y + size * (along * Math.sin(landing.angle) + up * Math.cos(landing.angle)),
  });
  if (outlook === "hazard") {
    for (const [width, paint] of [
      [10, CREAM],
      [6, DANGER],
    ])
      for (const side of [-14, 14]) limb(batch, at(side, -14), at(-side, 14), width * size * alpha, paint);
    return;
  }
  // A beam of light, as over a gate or a can.
  strip(batch, 9, (i) => {
    const foot = at(8.5 * (i - 4), 4);
    vertex(batch, foot.x, foot.y, colour, 0.5 * alpha * Math.sin((Math.PI * i) / 8));
    vertex(batch, foot.x, foot.y + 60 * size, colour, 0);
  });
  // A solid bar when the bike matches the slope, and a broken one when it does not. On a deck it has legs.
  const bars = (
    outlook === "askew"
      ? [
          [-34, -20],
          [-7, 7],
          [20, 34],
        ]
      : [[-34, 34]]
  ).map((ends) => ends.map((along) => at(along, 4)));
  for (const end of landing.onDeck ? [-32.4, 32.4] : []) bars.push([at(end, 4), at(end, -18)]);
  // The dark edge shows it against snow and a pale sky.
  for (const [from, to] of bars) line(batch, from, to, 5.4 * size, INK, 0.6 * alpha);
  for (const [from, to] of bars) line(batch, from, to, 3.2 * size, colour, alpha);
  if (outlook === "let go") drawWarning(batch, at(0, 13), 26 * size, alpha);
  else
    for (const up of outlook === "perfect" ? [11, 23] : [11]) {
      polygon(batch, [at(0, up - 2), at(-8, up + 11), at(8, up + 11)], INK, 0.6 * alpha);
      polygon(batch, [at(0, up), at(-6, up + 10), at(6, up + 10)], colour, alpha);
    }
}
