import "./gauges.css";
import type { BmxRun } from "hangtime/modes";
import { bmxSpeed } from "hangtime/vehicles";
import { cluster, meter, reading } from "../../hud/gauges.ts";
import { h } from "../../widgets/dom.ts";
import type { Gauges } from "../view.ts";
import { crestAhead } from "./crest.ts";

/** The speed at the end of the bar, and how far ahead the red mark looks. */
const FULL_SCALE = 900;
const LOOK_AHEAD = 900;

/** The speed bar, with a red mark at the speed that would launch from the next crest. */
export function createBmxGauges({ stores, ground }: BmxRun, followed: number): Gauges {
  const [speed, bar, score] = [reading("Speed"), meter(), reading("Score")];
  const mark = h("i", { class: "launch-mark" });
  bar.element.append(mark);
  return {
    element: cluster(speed, bar, score),
    update(): void {
      const now = Math.abs(bmxSpeed(stores, followed));
      const crest = crestAhead(
        ground,
        stores.Transform.x[followed],
        LOOK_AHEAD,
        FULL_SCALE,
        stores.BmxStats.gravity[followed],
      );
      speed.set(Math.round(now));
      bar.set(now / FULL_SCALE);
      score.set(stores.Race.score[followed]);
      mark.hidden = !crest;
      if (crest) mark.style.setProperty("--at", (crest.launchSpeed / FULL_SCALE).toFixed(3));
    },
  };
}
