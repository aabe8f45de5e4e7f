import { advance, elapsedTicks, type Setup } from "hangtime/modes";
import { createClock, restore, snapshot, TICKS_PER_SECOND, ticksDue } from "hangtime/sim";
import type { ModeView } from "../modes/view.ts";
import { type Activity, type App, swapActivity } from "../shell/app.ts";
import { createDisplay } from "./display.ts";

/** Skipped, so that the menu opens on a vehicle already at speed. */
const HEAD_START_TICKS = 8 * TICKS_PER_SECOND;

const playing = new WeakMap<Activity, string>();

/** Puts the autopilot's run behind the menus, unless that set-up is there already. */
export function attract(app: App, view: ModeView, setup: Setup): void {
  const key = JSON.stringify(setup);
  if (app.activity && playing.get(app.activity) === key) return;
  const run = view.mode.create(setup);
  const autopilot = view.mode.autopilot(run);
  while (run.tick < HEAD_START_TICKS) advance(run, autopilot());
  const start = snapshot(run);
  const show = createDisplay(app.stage, view, run);
  const clock = createClock();
  const activity: Activity = {
    frame(seconds: number): void {
      for (let due = ticksDue(clock, seconds); due > 0; due--) show.tick(autopilot());
      if (run.tick > elapsedTicks(run) + TICKS_PER_SECOND) {
        restore(run, start);
        show.cut();
      }
      show.draw(seconds, clock.blend, { behindMenu: true });
    },
    destroy: show.destroy,
  };
  playing.set(activity, key);
  swapActivity(app, activity);
}
