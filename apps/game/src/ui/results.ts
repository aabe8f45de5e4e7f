import { type Replay, RULES, type Run } from "hangtime/modes";
import type { App, Card } from "../app.ts";
import { courseName, type Outing, outingOn, schemeOf } from "../outing.ts";
import { actionFor } from "../presses.ts";
import { showShare } from "../replay/share.ts";
import { watch } from "../replay/watch.ts";
import { startRide } from "../ride.ts";
import { showCourses } from "./courses.ts";
import { h } from "./dom.ts";
import { formatGap, formatTime } from "./format.ts";
import { button, figures, panel } from "./widgets.ts";

export interface Finish {
  run: Run;
  replay: Replay;
  /** The record as it stood before this run. */
  best?: Replay;
  retry(): void;
}

export function resultsCard(app: App, outing: Outing, { run, replay, best, retry }: Finish): Card {
  const { view, rival } = outing;
  const { ticks } = replay.result;
  const { courses } = view.mode;
  const next = courses.find((_, i) => i > 0 && courses[i - 1].id === outing.courseId);
  const back = (): void => showCourses(app, view);
  const element = panel(
    courseName(outing),
    { kind: "side results" },
    h("time", { class: "final" }, formatTime(ticks)),
    verdict(replay, best),
    rival?.result.finished &&
      h("p", { class: "verdict" }, `${formatGap(ticks - rival.result.ticks)} on the run that you raced`),
    figures(view.results(run)),
    h(
      "div",
      { class: "row" },
      button("Retry", retry, { class: "primary", autofocus: true }),
      next && button("Next course", () => startRide(app, outingOn(app, view, next))),
    ),
    h(
      "div",
      { class: "row" },
      button("Watch", () => watch(app, replay)),
      button("Share", () => showShare(app, replay)),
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

function verdict({ result, practice }: Replay, best: Replay | undefined): HTMLElement {
  if (practice) return h("p", { class: "verdict" }, "Practice: a rewound run sets no record");
  if (best?.rules !== RULES)
    return h("p", { class: "verdict good" }, best ? "First record under this physics" : "First finish");
  const gap = result.ticks - best.result.ticks;
  if (gap < 0) return h("p", { class: "verdict good" }, `New best, ${formatGap(gap)}`);
  return h("p", { class: "verdict" }, `${formatGap(gap)} on your best of ${formatTime(best.result.ticks)}`);
}
