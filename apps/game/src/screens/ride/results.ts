import { medalFor, medalTicks, type Replay, RULES } from "hangtime/modes";
import { MEDAL_FANFARES, NEW_BEST_CHIME } from "../../audio/chimes.ts";
import { courseName, type Match, matchOn, rideRoute, seedRoute } from "../../session/match.ts";
import type { App, Card } from "../../shell/app.ts";
import { linkReference } from "../../shell/references.ts";
import type { Route } from "../../shell/route.ts";
import { closeScreen, goTo } from "../../shell/router.ts";
import { bestTicks } from "../../storage/runs.ts";
import { h } from "../../widgets/dom.ts";
import { formatGap, formatTime } from "../../widgets/format.ts";
import { medalBadge, medalLadder, nextMedal } from "../../widgets/medals.ts";
import { showShare } from "../../widgets/share.ts";
import { button, figures, panel } from "../../widgets/widgets.ts";

export interface Finish {
  /** The mode's figures, as they stood on the line. */
  tally: [label: string, value: string][];
  replay: Replay;
  /** The record as it stood before this run. */
  best?: Replay;
  retry(): void;
}

export function resultsCard(app: App, match: Match, { tally, replay, best, retry }: Finish): Card {
  const { view, ghost, test } = match;
  const { ticks } = replay.result;
  const { courses } = view.mode;
  const next = courses.find((_, i) => i > 0 && courses[i - 1].id === match.courseId);
  const list: Route = { screen: "courses", mode: view.mode.id };
  const back = (): void => closeScreen(app, list);
  const headline = h("div", { class: "headline" }, h("time", { class: "final" }, formatTime(ticks)));
  const standing = h("div", { class: "standing" });
  const isNewBest = !test && !replay.practice && best?.rules === RULES && ticks < best.result.ticks;
  if (isNewBest) app.mixer.open().play(...NEW_BEST_CHIME);
  // The solver has usually finished long before the player has.
  void app.solver.solve(match).then((verdict) => {
    if (!verdict || !("solved" in verdict)) return;
    const limits = medalTicks(view.mode, verdict.solved.ticks);
    const medal = replay.practice ? undefined : medalFor(limits, ticks);
    if (medal && element.isConnected) app.mixer.open().play(...MEDAL_FANFARES[medal]);
    const hasGold = medalFor(limits, bestTicks(app.saves.store, match) ?? Infinity) === "gold";
    const chase = (): void => goTo(app, { ...rideRoute(match), ghost: verdict.solved.link.slice(1) });
    if (medal) headline.append(medalBadge(medal));
    standing.append(
      medalLadder(limits, ticks),
      (!replay.practice && nextMedal(limits, ticks)) || "",
      hasGold && !test ? button(`Race the robot: ${formatTime(verdict.solved.ticks)}`, chase) : "",
    );
  });
  const element = panel(
    courseName(match),
    { kind: "side results" },
    headline,
    test ? h("p", { class: "verdict" }, "Test ride") : verdict(replay, best),
    ghost?.result.finished &&
      h("p", { class: "verdict" }, `${formatGap(ticks - ghost.result.ticks)} on the run that you raced`),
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

function verdict({ result, practice }: Replay, best: Replay | undefined): HTMLElement {
  if (practice) return h("p", { class: "verdict" }, "Practice: a rewound run sets no record");
  if (best?.rules !== RULES)
    return h("p", { class: "verdict good" }, best ? "First record in this version" : "First finish");
  const gap = result.ticks - best.result.ticks;
  if (gap < 0) return h("p", { class: "verdict good" }, `New best, ${formatGap(gap)}`);
  return h("p", { class: "verdict" }, `${formatGap(gap)} on your best of ${formatTime(best.result.ticks)}`);
}
