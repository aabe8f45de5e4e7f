import type { HoverCourse, HoverRun, HoverSetup } from "hangtime/modes";
import { createClock, ticksDue } from "hangtime/sim";
import { BIKE_STATS, type BikeStatName, type HoverTune, resolveTune } from "hangtime/vehicles";
import { createHoverScene, type Inspection } from "../../modes/hover/scene.ts";
import type { ModeView } from "../../modes/view.ts";
import { createDisplay } from "../../session/display.ts";
import type { Activity, App } from "../../shell/app.ts";
import type { Child } from "../../widgets/dom.ts";
import { slider } from "../../widgets/widgets.ts";

/** What every bench is given. */
export interface Workshop {
  app: App;
  view: ModeView<HoverSetup, HoverRun>;
  /** The benches change its `stats` in place. */
  tune: Required<HoverTune>;
  /** Puts the garage's card back up. */
  reopen(): void;
}

/** One of the garage's benches: a run of the real mode, and the controls beside it. */
export interface Bench {
  activity: Activity;
  controls: Child[];
  /** A drag over the picture, in pixels, and a turn of the wheel. */
  drag?(x: number, y: number): void;
  wheel?(amount: number): void;
}

export const STILL_WATER: HoverCourse = { mode: "hover", waves: [], weather: "morning" };

/** A run with nobody at the controls, seen through an inspection. */
export function idleRun(
  { app, view }: Workshop,
  run: HoverRun,
  inspection: Inspection,
  afterTick?: () => void,
): Activity {
  const show = createDisplay(
    app.stage,
    { ...view, createScene: () => createHoverScene(run, run.player, inspection) },
    run,
  );
  const clock = createClock();
  return {
    frame(seconds: number): void {
      for (let due = ticksDue(clock, seconds); due > 0; due--) {
        show.tick(0);
        afterTick?.();
      }
      show.draw(seconds, clock.blend, { behindMenu: true });
    },
    destroy: show.destroy,
  };
}

export type StatRange = readonly [name: BikeStatName, label: string, min: number, max: number, step: number];

/** Writes both the tune and the running bike's own column, so that a change is felt at once. */
export function statSlider(
  { tune }: Workshop,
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
    format: (value) => `${value} ${BIKE_STATS[name].unit.replace(/^1\//, "/")}`,
    onChange(value: number): void {
      tune.stats[name] = value;
      run.stores.BikeStats[name][run.player] = value;
      after?.();
    },
  });
}
