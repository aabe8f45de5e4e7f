import { createHoverRun } from "hangtime/modes";
import { TICKS_PER_SECOND } from "hangtime/sim";
import { placeHover } from "hangtime/vehicles";
import { orbitCamera } from "../../modes/hover/camera.ts";
import { GOOD } from "../../render/colour.ts";
import { h, setText, svg } from "../../widgets/dom.ts";
import { formatNumber } from "../../widgets/format.ts";
import { button, figures } from "../../widgets/widgets.ts";
import { drawLoop, drawProbes } from "./overlay.ts";
import { type Garage, idleActivity, STILL_WATER, statSlider, type Tab } from "./tab.ts";
import { SPRING_RANGES } from "./tune.ts";

/** In hover heights. It is within the probes' reach, so the whole drop is the spring's. */
const DROP_FROM = 1.55;
const PLOT_SECONDS = 3;
/** The plot's box, and the hover heights that half its height stands for. */
const WIDTH = 360;
const HEIGHT = 120;
const HALF_RANGE = 0.65;
const RING_RADIUS = 1.9;

export function springTab(garage: Garage): Tab {
  const run = createHoverRun({ ...garage.tune, course: STILL_WATER });
  const { stores, player } = run;
  const { Transform, BikeStats } = stores;
  const target = BikeStats.hoverHeight[player];
  const trace = svg("polyline", { class: "trace" });
  const [ratio, overshoot, height] = [h("span"), h("span"), h("span")];
  /** A height for each tick since the drop. The oldest scroll off the plot. */
  let heights: number[] = [];
  let lowest = Infinity;

  function drop(): void {
    placeHover(run.site, player, { height: DROP_FROM * target });
    heights = [];
    lowest = Infinity;
  }

  function record(): void {
    const full = heights.length >= PLOT_SECONDS * TICKS_PER_SECOND;
    // Once the bounce has died the plot holds still, to be read.
    if (full && Math.hypot(Transform.y[player] - target, stores.Hover.vy[player]) < 0.01) return;
    if (full) heights.shift();
    heights.push(Transform.y[player]);
    lowest = Math.min(lowest, Transform.y[player]);
  }

  function plot(): void {
    const points = heights.map(
      (y, tick) =>
        `${(WIDTH * tick) / (PLOT_SECONDS * TICKS_PER_SECOND)},${((HEIGHT / 2) * (1 - (y / target - 1) / HALF_RANGE)).toFixed(1)}`,
    );
    trace.setAttribute("points", points.join(" "));
    setText(ratio, (BikeStats.hoverDamp[player] / (2 * Math.sqrt(BikeStats.hoverSpring[player]))).toFixed(2));
    setText(overshoot, `${((100 * Math.max(0, target - lowest)) / ((DROP_FROM - 1) * target)).toFixed(1)}%`);
    setText(height, `${Transform.y[player].toFixed(2)} m`);
  }

  const activity = idleActivity(
    garage,
    run,
    {
      aim: (frame) =>
        orbitCamera(frame, { x: 0, y: target, z: 0 }, { heading: -1.3, tilt: 0.22, distance: 7 }, 1),
      annotate(batch, camera, frame): void {
        const bike = frame.placementOf(player);
        drawProbes(batch, run, camera, bike);
        drawLoop(
          batch,
          camera,
          { ...bike, y: target },
          (cos, sin) => [RING_RADIUS * cos, 0, RING_RADIUS * sin],
          GOOD,
        );
        plot();
      },
    },
    record,
  );

  drop();
  const seconds = Array.from(
    { length: PLOT_SECONDS - 1 },
    (_, i) => `M${(WIDTH * (i + 1)) / PLOT_SECONDS} 0v${HEIGHT}`,
  );
  const chart = svg(
    "svg",
    {
      class: "garage-plot",
      viewBox: `0 0 ${WIDTH} ${HEIGHT}`,
      role: "img",
      "aria-label": "Height against time",
    },
    svg("path", { class: "grid", d: seconds.join("") }),
    svg("path", { class: "target", d: `M0 ${HEIGHT / 2}H${WIDTH}` }),
    svg("text", { x: WIDTH - 6, y: HEIGHT / 2 - 6 }, `${formatNumber(target)} m`),
    svg("text", { x: WIDTH - 6, y: HEIGHT - 6 }, `${PLOT_SECONDS} s`),
    trace,
  );
  return {
    activity,
    controls: [
      chart,
      figures([
        ["Damping ratio", ratio],
        ["Overshoot", overshoot],
        ["Height", height],
      ]),
      ...SPRING_RANGES.map((range) => statSlider(garage, run, range, drop)),
      button("Drop", drop, { class: "primary" }),
    ],
  };
}
