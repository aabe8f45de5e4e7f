import { courseName, type Match } from "../session/match.ts";
import { forgetLink } from "../shell/address.ts";
import { type App, closeCard, showCard } from "../shell/app.ts";
import { bestTicks } from "../storage/runs.ts";
import { h } from "../widgets/dom.ts";
import { formatTime } from "../widgets/format.ts";
import { button, panel } from "../widgets/widgets.ts";
import { startRide } from "./ride/ride.ts";
import { showTitle } from "./title.ts";

/** A course from a file or a link, with the vehicle waiting on its start line. */
export function offerCourse(app: App, match: Match): void {
  const { view, setup } = match;
  const best = bestTicks(app.saves.store, match);
  const leaving = (go: () => void) => (): void => {
    forgetLink();
    go();
  };
  const back = leaving(() => showTitle(app, view));
  const element = panel(
    courseName(match),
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
  startRide(app, match);
  showCard(app, { element, back });
}
