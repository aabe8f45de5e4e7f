import { type App, closeCard, showCard } from "../app.ts";
import { courseName, type Outing } from "../outing.ts";
import { startRide } from "../ride.ts";
import { bestTicks } from "../saves/runs.ts";
import { forgetLink } from "./address.ts";
import { h } from "./dom.ts";
import { formatTime } from "./format.ts";
import { showTitle } from "./title.ts";
import { button, panel } from "./widgets.ts";

/** A course from a file or a link, with the vehicle waiting on its start line. */
export function offerCourse(app: App, outing: Outing): void {
  const { view, setup } = outing;
  const best = bestTicks(app.saves.store, outing);
  const leaving = (go: () => void) => (): void => {
    forgetLink();
    go();
  };
  const back = leaving(() => showTitle(app, view));
  const element = panel(
    courseName(outing),
    { kind: "aloft", back },
    h(
      "p",
      { class: "words" },
      `A ${view.title} course.`,
      best !== undefined && ` Your best is ${formatTime(best)}.`,
    ),
    h(
      "div",
      { class: "row" },
      button(
        "Ride",
        leaving(() => closeCard(app)),
        { class: "primary", autofocus: true },
      ),
      view.edit &&
        button(
          "Edit",
          leaving(() => view.edit?.(app, setup.course)),
        ),
    ),
  );
  startRide(app, outing);
  showCard(app, { element, back });
}
