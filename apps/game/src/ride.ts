import { elapsedTicks, isFinished, LIMITS } from "hangtime/modes";
import { createClock, restore, snapshot, TICKS_PER_SECOND, ticksDue } from "hangtime/sim";
import { type App, closeCard, showCard, startActivity } from "./app.ts";
import { isDriving, takeCommand } from "./input/controls.ts";
import type { Order } from "./input/scheme.ts";
import { type Outing, schemeOf } from "./outing.ts";
import { present } from "./presentation.ts";
import { pauseCard } from "./ui/pause.ts";
import { resultsCard } from "./ui/results.ts";

/** How long the vehicle rolls on past the line before the results come up, and before it stops. */
const RESULTS_AFTER_TICKS = 0.6 * TICKS_PER_SECOND;
const ROLL_OUT_TICKS = 60 * TICKS_PER_SECOND;

/** The player's go at a course, and their retries. The clock starts with their first press. */
export function startRide(app: App, outing: Outing): void {
  const { view } = outing;
  const show = present(app, outing);
  const { run, hud } = show;
  const start = snapshot(run);
  const autopilot = view.mode.autopilot(run);
  const teaches = outing.courseId === view.mode.courses[0].id;
  const clock = createClock();

  function retry(): void {
    restore(run, start);
    clock.blend = 0;
    show.cut();
    closeCard(app);
  }

  function pause(): void {
    if (!app.card && !isFinished(run)) showCard(app, pauseCard(app, outing, retry));
  }

  function tick(): void {
    if (!isFinished(run)) show.tick(takeCommand(app.controls, schemeOf(app, view), run.tick));
    else show.tick(autopilot());
    if (run.tick === elapsedTicks(run) + RESULTS_AFTER_TICKS)
      showCard(app, resultsCard(app, outing, run, retry));
  }

  function isMoving(): boolean {
    if (isFinished(run)) return run.tick < elapsedTicks(run) + ROLL_OUT_TICKS;
    if (app.card || run.tick >= LIMITS.ticks) return false;
    return run.tick > 0 || isDriving(app.controls, schemeOf(app, view));
  }

  function advice(): string | undefined {
    if (app.card || isFinished(run)) return undefined;
    if (run.tick === 0) return view.prompt;
    return teaches ? view.coach(run) : undefined;
  }

  startActivity(app, {
    element: hud.element,
    scheme: () => (isFinished(run) && app.card ? undefined : schemeOf(app, view)),
    frame(seconds: number): void {
      const moving = isMoving();
      for (let due = moving ? ticksDue(clock, seconds) : 0; due > 0; due--) tick();
      hud.advise(advice(), schemeOf(app, view), app.controls.inHand);
      show.draw(moving ? seconds : 0, clock.blend, { behindMenu: isFinished(run) });
    },
    obey(order: Order): void {
      if (order === "restart") retry();
      else if (app.card) app.card.back?.();
      else pause();
    },
    interrupt(): void {
      pause();
      // A hidden tab gets no more frames, and would go on humming.
      show.draw(0, clock.blend);
    },
    destroy: show.destroy,
  });
}
