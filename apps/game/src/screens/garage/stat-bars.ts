import { type BikeStatName, HOVER_BIKE_NAMES, resolveTune } from "hangtime/vehicles";
import { meter } from "../../hud/gauges.ts";
import { DESIGNS } from "../../modes/hover/bikes.ts";
import { h } from "../../widgets/dom.ts";
import { formatNumber } from "../../widgets/format.ts";
import type { Garage } from "./tab.ts";
import { type Stock, stockTune } from "./tune.ts";

type Bar = [name: BikeStatName, label: string];

// biome-ignore format: two to a row, as they are shown
const DRIVING: Bar[] = [
  ["topSpeed", "Top speed"], ["accel", "Thrust"],
  ["turnTorque", "Turning"], ["lateralDrag", "Grip"],
];
// biome-ignore format: two to a row, as they are shown
const BARS: Record<Stock["base"], Bar[]> = {
  air: [
    ...DRIVING,
    ["boost", "Boost"], ["landingWindow", "Landing"],
    ["pump", "Pump"], ["surfPull", "Surf"],
    ["trickRate", "Spin"], ["mass", "Mass"],
  ],
  classic: [
    ...DRIVING,
    ["mass", "Mass"], ["hoverHeight", "Height"],
    ["hoverSpring", "Spring"], ["hoverDamp", "Damping"],
  ],
};

/** A line on the bike's character, and its stats. Each bar is full for the stock bike that has most. */
export function statBars({ tune, stock }: Garage): HTMLElement[] {
  const stats = resolveTune(tune);
  const others = HOVER_BIKE_NAMES.filter((bike) => bike !== stock.bike).map((bike) =>
    resolveTune(stockTune({ ...stock, bike })),
  );
  const own = resolveTune(stockTune(stock));
  const rivalled = (name: BikeStatName): number => Math.max(...others.map((other) => other[name]));
  const rows = BARS[stock.base].map(([name, label]) => {
    const bar = meter();
    bar.set(stats[name] / Math.max(own[name], rivalled(name)));
    return h("li", {}, h("span", {}, label), h("b", {}, formatNumber(stats[name])), bar.element);
  });
  const leads = BARS.air
    .filter(([name]) => own[name] > rivalled(name))
    .map(([, label]) => label.toLowerCase());
  const character =
    stock.base === "air"
      ? leads.length > 0
        ? `First of the five in ${new Intl.ListFormat("en-GB").format(leads)}.`
        : "An all-rounder."
      : `${DESIGNS[tune.bike].character} ${stats.driftBite > 0 ? "Inside" : "Outside"} drifter.`;
  return [h("p", { class: "garage-note" }, character), h("ul", { class: "garage-stats" }, ...rows)];
}
