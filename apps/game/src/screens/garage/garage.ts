import "./garage.css";
import type { HoverBikeName, HoverTune } from "hangtime/vehicles";
import { BIKE_CHOICE } from "../../modes/hover/bikes.ts";
import { choose, chosen } from "../../session/match.ts";
import { type App, showCard, swapActivity } from "../../shell/app.ts";
import { copyText } from "../../widgets/clipboard.ts";
import { h } from "../../widgets/dom.ts";
import { showMessage } from "../../widgets/message.ts";
import { button, panel, segmented } from "../../widgets/widgets.ts";
import { showCourses } from "../courses/courses.ts";
import { anatomyBench, createViewing } from "./anatomy.ts";
import type { Bench, Workshop } from "./bench.ts";
import { driveBench } from "./pool.ts";
import { springBench } from "./spring.ts";

/** Three benches for one bike. A tune lasts until the garage is left: races are always on stock bikes. */
export function openGarage(app: App, view: Workshop["view"]): void {
  const viewing = createViewing();
  const benches = [
    { label: "Anatomy", value: (workshop: Workshop): Bench => anatomyBench(workshop, viewing) },
    { label: "Spring", value: springBench },
    { label: "Drive", value: driveBench },
  ];
  const tunes: Partial<Record<HoverBikeName, Workshop["tune"]>> = {};
  const controls = h("div", { class: "garage-bench" });
  let bike = chosen(app, view, BIKE_CHOICE) as HoverBikeName;
  let createBench = benches[0].value;
  let bench: Bench;

  const back = (): void => showCourses(app, view);
  const reopen = (): void => showCard(app, { element, back });

  function setUp(): void {
    const tune = tunes[bike] ?? { bike, stats: {} };
    tunes[bike] = tune;
    bench = createBench({ app, view, tune, reopen });
    swapActivity(app, bench.activity);
    controls.replaceChildren(...bench.controls.map((child) => child || ""));
  }

  function reset(): void {
    delete tunes[bike];
    setUp();
  }

  const element = panel(
    "Garage",
    { kind: "side garage", back },
    segmented(BIKE_CHOICE.label, BIKE_CHOICE.options, bike, (value) => {
      choose(app, view, BIKE_CHOICE, value);
      bike = value;
      setUp();
    }),
    segmented("Bench", benches, createBench, (value) => {
      createBench = value;
      setUp();
    }),
    controls,
    h(
      "div",
      { class: "segmented" },
      button("Copy tune", () => copyTune(app, view.mode.courses[0].id, tunes[bike])),
      button("Reset tune", reset),
    ),
  );
  watchDrags(element, () => bench);
  setUp();
  reopen();
}

/** Only what is done over the picture counts, and not over the panel. */
function watchDrags(scrim: HTMLElement, bench: () => Bench): void {
  let last: PointerEvent | undefined;
  scrim.addEventListener("pointerdown", (event) => {
    last = event.target === scrim ? event : undefined;
  });
  scrim.addEventListener("pointermove", (event) => {
    if (last?.pointerId !== event.pointerId || event.buttons === 0) return;
    bench().drag?.(event.clientX - last.clientX, event.clientY - last.clientY);
    last = event;
  });
  scrim.addEventListener("wheel", (event) => event.target === scrim && bench().wheel?.(event.deltaY), {
    passive: true,
  });
}

/** A whole scenario, so that `hangtime run` takes it as it is. */
async function copyTune(app: App, course: string, tune?: HoverTune): Promise<void> {
  const json = JSON.stringify({ course, ...tune, inputs: "autopilot" }, null, 2);
  const words = (await copyText(json))
    ? "Copied. Save it as a file for hangtime run, or give its bike and stats to spawnHover."
    : "This page may not use the clipboard. Copy the tune from here.";
  showMessage(app, "Your tune", h("span", {}, words, h("code", { class: "garage-tune" }, json)));
}
