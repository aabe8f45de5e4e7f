import "./gauges.css";
import { type BmxRun, distanceOf, STORM_LAG } from "hangtime/modes";
import { bmxSpeed, lineUnder } from "hangtime/vehicles";
import { airCount, scoreGauges } from "../../hud/air.ts";
import { cluster, meter, reading } from "../../hud/gauges.ts";
import { h } from "../../widgets/dom.ts";
import { formatDistance } from "../../widgets/format.ts";
import type { Gauges } from "../view.ts";
import { type CrestAhead, crestAhead } from "./crest.ts";
import { landingOf } from "./readings.ts";

/** The speed at the end of the bar, and how far ahead the red mark looks. */
const FULL_SCALE = { classic: 900, air: 1200 };
const LOOK_AHEAD = 900;
/** The storm is close once it has made up this share of its lag. */
const CLOSE = 0.55;

/** The speed bar, with a red mark at the speed that would launch from the next crest, and the score. */
export function createBmxGauges(run: BmxRun, followed: number): Gauges {
  const { stores } = run;
  const isAir = run.course.tune === "air";
  const fullScale = FULL_SCALE[isAir ? "air" : "classic"];
  const [speed, bar, score] = [reading("Speed"), meter(), scoreGauges(run, followed)];
  const mark = h("i", { class: "launch-mark" });
  const storm = run.isEndless ? createStormGauge(run, followed) : undefined;
  bar.element.append(mark);
  speed.element.classList.toggle("spare", isAir);
  return {
    element: cluster(speed, bar, ...score.gauges),
    progress: storm?.element,
    counter: () => airCount(run, followed),
    update(): void {
      const now = Math.abs(bmxSpeed(stores, followed));
      const crest = nextCrest(run, followed, fullScale);
      speed.set(Math.round(now));
      bar.set(now / fullScale);
      score.update();
      mark.hidden = !crest;
      if (crest) mark.style.setProperty("--at", Math.min(1, crest.launchSpeed / fullScale).toFixed(3));
      storm?.update();
    },
  };
}

/** In the air it is the first after the landing, on the line that is landed on. */
function nextCrest(run: BmxRun, rider: number, fastest: number): CrestAhead | undefined {
  const { stores, ground } = run;
  const landing = landingOf(run, rider);
  if (landing?.hazard || stores.Bmx.loopRadius[rider] + stores.Bmx.stranded[rider] > 0) return undefined;
  return crestAhead(
    landing?.line ?? lineUnder(stores, rider, ground),
    landing?.x ?? stores.Transform.x[rider],
    LOOK_AHEAD,
    fastest,
    stores.BmxStats.gravity[rider],
  );
}

/** The distance ridden, and a bar that the storm fills as it closes on the rider. */
function createStormGauge(run: BmxRun, followed: number): Gauges {
  const { Transform, Tally } = run.stores;
  const [distance, bar] = [reading("Ridden"), meter()];
  const element = h(
    "div",
    { class: "storm" },
    distance.element,
    h("div", { class: "reading" }, h("small", {}, "Storm"), bar.element),
  );
  return {
    element,
    update(): void {
      const share = 1 - (Transform.x[followed] - Tally.storm[followed]) / STORM_LAG;
      distance.set(formatDistance(distanceOf(run, followed)));
      // Even at its furthest there is some of it to see.
      bar.set(Math.max(0.1, share));
      element.classList.toggle("close", share > CLOSE);
    },
  };
}
