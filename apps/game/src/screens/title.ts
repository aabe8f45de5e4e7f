import type { ModeView } from "../modes/view.ts";
import { VIEWS } from "../modes/views.ts";
import { attract } from "../session/attract.ts";
import { type Match, matchOn } from "../session/match.ts";
import { type App, showCard } from "../shell/app.ts";
import { bestTicks } from "../storage/runs.ts";
import { h } from "../widgets/dom.ts";
import { fullscreenButton } from "../widgets/fullscreen.ts";
import { icon, iconOf, wordmark } from "../widgets/icons.ts";
import { button } from "../widgets/widgets.ts";
import { showCourses } from "./courses/courses.ts";
import { showLibrary } from "./replays.ts";
import { startRide } from "./ride/ride.ts";
import { showSettings } from "./settings/settings.ts";

/** The front page. Whichever mode has the focus plays behind it. */
export function showTitle(app: App, current: ModeView = VIEWS[0]): void {
  const rows = VIEWS.map((view) => {
    const match = nextMatch(app, view);
    const face = [
      iconOf(view.icon),
      h("span", {}, h("strong", {}, view.title), h("small", {}, view.tagline)),
    ];
    function feature(): void {
      current = view;
      attract(app, view, match.setup);
    }
    return h(
      "li",
      { onfocusin: feature },
      button(face, () => startRide(app, match), { class: "mode", autofocus: view === current }),
      button([icon("list"), h("small", {}, "Courses")], () => showCourses(app, view), {
        class: "more",
        "aria-label": `${view.title} courses`,
      }),
    );
  });
  const back = (): void => showTitle(app, current);
  const links = h(
    "div",
    { class: "row" },
    button("Replays", () => showLibrary(app, back), { class: "quiet" }),
    button("Settings", () => showSettings(app, back), { class: "quiet" }),
    fullscreenButton("quiet"),
  );
  attract(app, current, nextMatch(app, current).setup);
  showCard(app, {
    element: h(
      "div",
      { class: "scrim title" },
      h("section", {}, h("h1", {}, wordmark()), h("ul", { class: "modes" }, ...rows), links),
    ),
  });
}

/** The first course that the player has not finished, or the last. */
function nextMatch(app: App, view: ModeView): Match {
  const matches = view.mode.courses.map((course) => matchOn(app, view, course));
  return (
    matches.find((match) => bestTicks(app.saves.store, match) === undefined) ?? matches[matches.length - 1]
  );
}
