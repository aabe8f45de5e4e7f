import { hasFinish, medalTicks, type Stuck } from "hangtime/modes";
import type { Match } from "../session/match.ts";
import { type App, closeFrontCard, showCard } from "../shell/app.ts";
import { goTo } from "../shell/router.ts";
import { h } from "../widgets/dom.ts";
import { formatTime } from "../widgets/format.ts";
import { medalLadder } from "../widgets/medals.ts";
import { showMessage } from "../widgets/message.ts";
import { button, panel } from "../widgets/widgets.ts";

export interface CheckExits {
  back(): void;
  /** Told before the player is, so that the place can be marked behind the card. */
  onStuck?(place: Stuck): void;
}

/** A card that proves a course finishable while its author waits, and gives its medal times. */
export async function showCheck(app: App, match: Match, { back, onStuck }: CheckExits): Promise<void> {
  const { mode } = match.view;
  if (!hasFinish(mode, match.setup.course))
    return showMessage(app, "A free ride", "With no finish, there is nothing to check.", back);

  function giveUp(): void {
    app.solver.stop();
    back();
  }

  const bar = h("progress", { max: 100, value: 0, "aria-label": "Progress" });
  showCard(app, {
    element: panel("Checking the course", { kind: "centred", back: giveUp }, bar),
    back: giveUp,
  });
  const verdict = await app.solver.solve(match, (percent) => bar.setAttribute("value", String(percent)));
  if (!bar.isConnected) return;
  closeFrontCard(app);
  if (!verdict) return showMessage(app, "Not checked", "This browser would not run the check.", back);
  if ("stuck" in verdict) {
    onStuck?.(verdict.stuck);
    return showMessage(app, "The robot got stuck", `At the marked place, ${verdict.stuck.cause}.`, back);
  }

  const { ticks, link } = verdict.solved;
  const element = panel(
    "It can be finished",
    { kind: "centred" },
    h("p", { class: "text" }, `A robot rode it in ${formatTime(ticks)}, with no crash.`),
    medalLadder(medalTicks(mode, ticks, match.setup.course), "gold"),
    h(
      "div",
      { class: "row" },
      button("OK", back, { class: "primary", autofocus: true }),
      button("Watch the robot", () => goTo(app, { screen: "viewer", run: link.slice(1) })),
    ),
  );
  showCard(app, { element, back });
}
