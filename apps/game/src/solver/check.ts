import { medalTicks, readLink, type Stuck } from "hangtime/modes";
import { hasFinish } from "hangtime/modes/internal";
import { type App, showCard } from "../app.ts";
import type { Outing } from "../outing.ts";
import { watch } from "../replay/watch.ts";
import { h } from "../ui/dom.ts";
import { formatTime } from "../ui/format.ts";
import { medalLadder } from "../ui/medals.ts";
import { showMessage } from "../ui/message.ts";
import { button, panel } from "../ui/widgets.ts";
import { solveOuting, stopSolving } from "./jobs.ts";

export interface CheckExits {
  back(): void;
  /** Told before the player is, so that the place can be marked behind the card. */
  onStuck?(place: Stuck): void;
}

/** A card that proves a course finishable while its author waits, and gives its medal times. */
export async function showCheck(app: App, outing: Outing, { back, onStuck }: CheckExits): Promise<void> {
  const { mode } = outing.view;
  if (!hasFinish(mode, outing.setup.course))
    return showMessage(app, "A free ride", "With no finish, there is nothing to check.", back);

  function giveUp(): void {
    stopSolving();
    back();
  }

  const bar = h("progress", { max: 100, value: 0, "aria-label": "Progress" });
  showCard(app, {
    element: panel("Checking the course", { kind: "centred", back: giveUp }, bar),
    back: giveUp,
  });
  const verdict = await solveOuting(app, outing, (percent) => bar.setAttribute("value", String(percent)));
  if (!bar.isConnected) return;
  if (!verdict) return showMessage(app, "Not checked", "This browser would not run the check.", back);
  if ("stuck" in verdict) {
    onStuck?.(verdict.stuck);
    return showMessage(app, "The robot got stuck", `At the marked place, ${verdict.stuck.cause}.`, back);
  }

  const { ticks, link } = verdict.solved;
  const element = panel(
    "It can be finished",
    { kind: "centred" },
    h("p", { class: "words" }, `A robot rode it in ${formatTime(ticks)}, with no crash.`),
    medalLadder(medalTicks(mode, ticks)),
    h(
      "div",
      { class: "row" },
      button("OK", back, { class: "primary", autofocus: true }),
      button("Watch the robot", () => watch(app, readLink(link))),
    ),
  );
  showCard(app, { element, back });
}
