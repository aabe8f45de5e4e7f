import "./garage.css";
import type { HoverBikeName, HoverTune } from "hangtime/vehicles";
import { BIKE_CHOICE } from "../../modes/hover/bikes.ts";
import { hoverView } from "../../modes/hover/view.ts";
import { choose, chosen } from "../../session/match.ts";
import { type App, setActivity, setScreenCard } from "../../shell/app.ts";
import { closeScreen } from "../../shell/router.ts";
import { copyText } from "../../widgets/clipboard.ts";
import { h } from "../../widgets/dom.ts";
import { showMessage } from "../../widgets/message.ts";
import { button, panel, segmented } from "../../widgets/widgets.ts";
import { driveTab } from "./drive.ts";
import { createInspectView, inspectTab } from "./inspect.ts";
import { springTab } from "./spring.ts";
import type { Garage, Tab } from "./tab.ts";
import { firstCircuit, keepChanges, type Stock, tuneOf } from "./tune.ts";

const BASES: { label: string; value: Stock["base"] }[] = [
  { label: "Air tune", value: "air" },
  { label: "Classic tune", value: "classic" },
];

/** Three tabs for one bike. Its tunes are kept, but never raced. */
export function openGarage(app: App): void {
  const view = hoverView;
  const inspectView = createInspectView();
  const tabs = [
    { label: "Inspect", value: (garage: Garage): Tab => inspectTab(garage, inspectView) },
    { label: "Spring", value: springTab },
    { label: "Drive", value: driveTab },
  ];
  const controls = h("div", { class: "garage-tab" });
  let stock: Stock = { bike: chosen(app, view, BIKE_CHOICE) as HoverBikeName, base: "air" };
  let createTab = tabs[0].value;
  let tab: Tab;

  const back = (): void => closeScreen(app, { screen: "courses", mode: view.mode.id });
  const reopen = (): void => setScreenCard(app, { element, back });

  function setUp(): void {
    tab = createTab({ app, view, stock, tune: tuneOf(app.saves, stock), reopen });
    setActivity(app, tab.activity);
    controls.replaceChildren(...tab.controls.map((child) => child || ""));
  }

  function reset(): void {
    keepChanges(app.saves, stock, {});
    setUp();
  }

  const element = panel(
    "Garage",
    { kind: "side garage", back },
    segmented(BIKE_CHOICE.label, BIKE_CHOICE.options, stock.bike, (bike) => {
      choose(app, view, BIKE_CHOICE, bike);
      stock = { ...stock, bike };
      setUp();
    }),
    segmented("View", tabs, createTab, (value) => {
      createTab = value;
      setUp();
    }),
    controls,
    segmented("Tune", BASES, stock.base, (base) => {
      stock = { ...stock, base };
      setUp();
    }),
    h("p", { class: "garage-note" }, "Tunes are kept. Races use stock bikes."),
    h(
      "div",
      { class: "segmented" },
      button("Copy tune", () => copyTune(app, firstCircuit(stock).id, tuneOf(app.saves, stock))),
      button("Reset tune", reset),
    ),
  );
  watchDrags(element, () => tab);
  setUp();
  reopen();
}

/** Only what is done over the picture counts, and not over the panel. */
function watchDrags(scrim: HTMLElement, tab: () => Tab): void {
  let last: PointerEvent | undefined;
  scrim.addEventListener("pointerdown", (event) => {
    last = event.target === scrim ? event : undefined;
  });
  scrim.addEventListener("pointermove", (event) => {
    if (last?.pointerId !== event.pointerId || event.buttons === 0) return;
    tab().drag?.(event.clientX - last.clientX, event.clientY - last.clientY);
    last = event;
  });
  scrim.addEventListener("wheel", (event) => event.target === scrim && tab().wheel?.(event.deltaY), {
    passive: true,
  });
}

/** A whole scenario, so that `hangtime run` takes it as it is. */
async function copyTune(app: App, course: string, tune: HoverTune): Promise<void> {
  const json = JSON.stringify({ course, ...tune, inputs: "autopilot" }, null, 2);
  const text = (await copyText(json))
    ? "Copied. Save it as a file for hangtime run, or give its bike and stats to spawnHover."
    : "This page may not use the clipboard. Copy the tune from here.";
  showMessage(app, "Your tune", h("span", {}, text, h("code", { class: "garage-tune" }, json)));
}
