import { isStock, medalFor, medalTicks, type Replay, setupDifferences } from "hangtime/modes";
import { MEDAL_FANFARES, NEW_BEST_CHIME } from "../../audio/chimes.ts";
import { courseName } from "../../session/describe.ts";
import type { Ghost } from "../../session/ghost.ts";
import { type Match, matchOn, rideRoute, seedRoute } from "../../session/match.ts";
import type { App, Card } from "../../shell/app.ts";
import { linkReference } from "../../shell/references.ts";
import type { Route } from "../../shell/route.ts";
import { closeScreen, goTo } from "../../shell/router.ts";
import { medalOf } from "../../storage/runs.ts";
import type { Solved } from "../../storage/solutions.ts";
import { h } from "../../widgets/dom.ts";
import { formatGap, formatTime } from "../../widgets/format.ts";
import { medalBadge, medalLadder, nextMedal } from "../../widgets/medals.ts";
import { remarks } from "../../widgets/remarks.ts";
import { showShare } from "../../widgets/share.ts";
import { button, figures, panel } from "../../widgets/widgets.ts";
import type { Outcome } from "./outcome.ts";

export interface Finish {
  /** The mode's figures, as they stood on the line. */
  tally: [label: string, value: string][];
  replay: Replay;
  outcome: Outcome;
  /** The run that was raced, if one was chosen. */
  raced?: Ghost;
  retry(): void;
}

export function resultsCard(app: App, match: Match, { tally, replay, outcome, raced, retry }: Finish): Card {
  const { view, test } = match;
  const { ticks } = replay.result;
  const { courses } = view.mode;
  const next = courses.find((_, i) => i > 0 && courses[i - 1].id === match.courseId);
  const list: Route = { screen: "courses", mode: view.mode.id };
  const back = (): void => closeScreen(app, list);
  const headline = h("div", { class: "headline" }, h("time", { class: "final" }, formatTime(ticks)));
  const standing = h("div", { class: "standing" });
  if (outcome.kind === "new best") app.mixer.open().play(...NEW_BEST_CHIME);

  function showMedals({ ticks: robotTicks, link }: Solved): void {
    const limits = medalTicks(view.mode, robotTicks);
    const medal = isStock(replay) ? medalFor(limits, ticks) : undefined;
    if (medal && element.isConnected) app.mixer.open().play(...MEDAL_FANFARES[medal]);
    const hasGold = !test && (medal === "gold" || medalOf(app.saves.store, match) === "gold");
    const chase = (): void => goTo(app, { ...rideRoute(match), ghost: link.slice(1) });
    if (medal) headline.append(medalBadge(medal));
    standing.append(
      medalLadder(limits, medal),
      (isStock(replay) && nextMedal(limits, ticks)) || "",
      hasGold ? button(`Race the robot: ${formatTime(robotTicks)}`, chase) : "",
    );
  }
  // The solver has usually finished long before the player has.
  if (setupDifferences(match).length === 0)
    void app.solver
      .solve(match)
      .then((verdict) => verdict && "solved" in verdict && showMedals(verdict.solved));
  const isGood = outcome.kind === "first" || outcome.kind === "new best";
  const element = panel(
    courseName(match),
    { kind: "side results" },
    headline,
    h("p", { class: isGood ? "verdict good" : "verdict" }, outcome.text),
    raced?.ticks !== undefined &&
      h("p", { class: "verdict" }, `${formatGap(ticks - raced.ticks)} on the run that you raced`),
    ...remarks(replay),
    standing,
    figures(tally),
    h(
      "div",
      { class: "actions" },
      h(
        "div",
        { class: "row" },
        button("Retry", retry, { class: "primary", autofocus: true }),
        next && button("Next course", () => goTo(app, rideRoute(matchOn(app, view, next)))),
        !next && !test && button("Random course", () => goTo(app, seedRoute(app, view))),
      ),
      h(
        "div",
        { class: "row" },
        button("Watch", () => goTo(app, { screen: "viewer", run: linkReference(replay) })),
        button("Share", () => showShare(app, replay)),
        test ? button("Editor", back) : button("Courses", () => goTo(app, list)),
      ),
    ),
  );
  return { element, back, passesPresses: true };
}
