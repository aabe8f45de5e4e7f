import { elapsedTicks, type Run } from "hangtime/modes";
import type { App, Card } from "../app.ts";
import { courseName, type Outing, outingOn, schemeOf } from "../outing.ts";
import { actionFor } from "../presses.ts";
import { startRide } from "../ride.ts";
import { showCourses } from "./courses.ts";
import { h } from "./dom.ts";
import { formatGap, formatTime } from "./format.ts";
import { button, figures, panel } from "./widgets.ts";

export function resultsCard(app: App, outing: Outing, run: Run, retry: () => void): Card {
  const { view } = outing;
  const ticks = elapsedTicks(run);
  const best = app.saves.bestTicks(outing);
  app.saves.record(outing, ticks);
  const { courses } = view.mode;
  const next = courses.find((_, i) => i > 0 && courses[i - 1].id === outing.courseId);
  const back = (): void => showCourses(app, view);
  const element = panel(
    courseName(outing),
    { kind: "side results" },
    h("time", { class: "final" }, formatTime(ticks)),
    verdict(ticks, best),
    figures(view.results(run)),
    h(
      "div",
      { class: "row" },
      button("Retry", retry, { class: "primary", autofocus: true }),
      next && button("Next course", () => startRide(app, outingOn(app, view, next))),
      button("Courses", back),
    ),
  );
  return {
    element,
    back,
    onPress(device, id): boolean {
      const retrying = actionFor(schemeOf(app, view), device, id)?.id === "restart";
      if (retrying) retry();
      return retrying;
    },
  };
}

function verdict(ticks: number, best: number | undefined): HTMLElement {
  if (best === undefined) return h("p", { class: "verdict good" }, "First finish");
  if (ticks < best) return h("p", { class: "verdict good" }, `New best, ${formatGap(ticks - best)}`);
  return h("p", { class: "verdict" }, `${formatGap(ticks - best)} on your best of ${formatTime(best)}`);
}
