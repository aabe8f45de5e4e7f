import { medalFor, medalTicks, type Replay, RULES, readLink, recordReplay } from "hangtime/modes";
import { MEDAL_FANFARES, NEW_BEST_CHIME } from "../../audio/chimes.ts";
import { courseName, type Match, matchOn, schemeOf } from "../../session/match.ts";
import { type App, showCard } from "../../shell/app.ts";
import { actionFor } from "../../shell/dispatch.ts";
import { solveMatch } from "../../solver/jobs.ts";
import { bestTicks } from "../../storage/runs.ts";
import { h } from "../../widgets/dom.ts";
import { formatGap, formatTime } from "../../widgets/format.ts";
import { medalBadge, medalLadder, nextMedal } from "../../widgets/medals.ts";
import { showShare } from "../../widgets/share.ts";
import { button, figures, panel } from "../../widgets/widgets.ts";
import { rideSeed, showCourses } from "../courses/courses.ts";
import { watch } from "../viewer/watch.ts";
import { startRide } from "./ride.ts";

export interface Finish {
  /** The mode's figures, as they stood on the line. */
  tally: [label: string, value: string][];
  replay: Replay;
  /** The record as it stood before this run. */
  best?: Replay;
  retry(): void;
}

export function showResults(app: App, match: Match, { tally, replay, best, retry }: Finish): void {
  const { view, rival, home } = match;
  const { ticks } = replay.result;
  const { courses } = view.mode;
  const next = courses.find((_, i) => i > 0 && courses[i - 1].id === match.courseId);
  const back = home?.open ?? ((): void => showCourses(app, view, match.courseId));
  const headline = h("div", { class: "headline" }, h("time", { class: "final" }, formatTime(ticks)));
  const standing = h("div", { class: "standing" });
  const isNewBest = !home && !replay.practice && best?.rules === RULES && ticks < best.result.ticks;
  if (isNewBest) app.speaker.open().play(...NEW_BEST_CHIME);
  // The solver has usually finished long before the player has.
  void solveMatch(app, match).then((verdict) => {
    if (!verdict || !("solved" in verdict)) return;
    const limits = medalTicks(view.mode, verdict.solved.ticks);
    const medal = replay.practice ? undefined : medalFor(limits, ticks);
    if (medal && element.isConnected) app.speaker.open().play(...MEDAL_FANFARES[medal]);
    const hasGold = medalFor(limits, bestTicks(app.saves.store, match) ?? Infinity) === "gold";
    const chase = (): void =>
      startRide(app, { ...match, rival: recordReplay(readLink(verdict.solved.link)) });
    if (medal) headline.append(medalBadge(medal));
    standing.append(
      medalLadder(limits, ticks),
      (!replay.practice && nextMedal(limits, ticks)) || "",
      hasGold ? button(`Race the robot: ${formatTime(verdict.solved.ticks)}`, chase) : "",
    );
  });
  const element = panel(
    courseName(match),
    { kind: "side results" },
    headline,
    home ? h("p", { class: "verdict" }, "Test ride") : verdict(replay, best),
    rival?.result.finished &&
      h("p", { class: "verdict" }, `${formatGap(ticks - rival.result.ticks)} on the run that you raced`),
    standing,
    figures(tally),
    h(
      "div",
      { class: "row" },
      button("Retry", retry, { class: "primary", autofocus: true }),
      next && button("Next course", () => startRide(app, matchOn(app, view, next))),
      !next && !home && button("Random course", () => rideSeed(app, view)),
    ),
    h(
      "div",
      { class: "row" },
      button("Watch", () => watch(app, replay, back)),
      button("Share", () => showShare(app, replay)),
      button(home?.label ?? "Courses", back),
    ),
  );
  showCard(app, {
    element,
    back,
    onPress(device, id): boolean {
      const retrying = actionFor(schemeOf(app, view), device, id)?.id === "restart";
      if (retrying) retry();
      return retrying;
    },
  });
}

function verdict({ result, practice }: Replay, best: Replay | undefined): HTMLElement {
  if (practice) return h("p", { class: "verdict" }, "Practice: a rewound run sets no record");
  if (best?.rules !== RULES)
    return h("p", { class: "verdict good" }, best ? "First record in this version" : "First finish");
  const gap = result.ticks - best.result.ticks;
  if (gap < 0) return h("p", { class: "verdict good" }, `New best, ${formatGap(gap)}`);
  return h("p", { class: "verdict" }, `${formatGap(gap)} on your best of ${formatTime(best.result.ticks)}`);
}
