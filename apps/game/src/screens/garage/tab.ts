import type { HoverCourse, HoverRun, HoverSetup, Run } from "hangtime/modes";
import { BIKE_STATS, type HoverTune, resolveTune } from "hangtime/vehicles";
import { createHoverScene, type Inspection } from "../../modes/hover/scene.ts";
import type { ModeView } from "../../modes/view.ts";
import { createDisplay } from "../../session/display.ts";
import { createSession, playFor } from "../../session/session.ts";
import type { Activity, App } from "../../shell/app.ts";
import type { Child } from "../../widgets/dom.ts";
import { formatNumber } from "../../widgets/format.ts";
import { slider } from "../../widgets/widgets.ts";
import { changesTo, keepChanges, type StatRange, type Stock } from "./tune.ts";

/** What every tab is given. */
export interface Garage {
  app: App;
  view: ModeView<HoverSetup, HoverRun>;
  stock: Stock;
  /** As it was when the tab opened. */
  tune: Required<HoverTune>;
  /** Puts the garage's card back up. */
  reopen(): void;
}

/** One of the garage's tabs: a run of the real mode, and the controls beside it. */
export interface Tab {
  activity: Activity;
  controls: Child[];
  /** A drag over the picture, in pixels, and a turn of the wheel. */
  drag?(x: number, y: number): void;
  wheel?(amount: number): void;
}

export const STILL_WATER: HoverCourse = { mode: "hover", waves: [], weather: "morning" };

/** A run with nobody at the controls, seen through an inspection. */
export function idleActivity(
  { app }: Garage,
  run: HoverRun,
  inspection: Inspection,
  afterTick?: () => void,
): Activity {
  const session = createSession(run, [() => 0]);
  const view = { createScene: (_: Run, followed: number) => createHoverScene(run, followed, inspection) };
  const display = createDisplay(app.stage, view, session);
  if (afterTick) session.observers.add({ onTick: afterTick });
  return {
    frame(seconds: number): void {
      playFor(session, seconds);
      display.draw(seconds, { behindMenu: true });
    },
    destroy: display.destroy,
  };
}

/** Writes both the kept tune and the running bike's own column, so that a change is felt at once. */
export function statSlider(
  { app: { saves }, stock, tune }: Garage,
  run: HoverRun,
  [name, label, min, max, step]: StatRange,
  after?: () => void,
): HTMLElement {
  return slider({
    label,
    min,
    max,
    step,
    value: resolveTune(tune)[name],
    format: (value) => `${formatNumber(value)} ${BIKE_STATS[name].unit.replace(/^1\//, "/")}`,
    onChange(value: number): void {
      keepChanges(saves, stock, { ...changesTo(saves, stock), [name]: value });
      run.stores.BikeStats[name][run.player] = value;
      after?.();
    },
  });
}
