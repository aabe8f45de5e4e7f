import type { ModeView } from "../modes/view.ts";
import { VIEWS } from "../modes/views.ts";
import { attract } from "../session/attract.ts";
import { featuredCourses } from "../session/courses.ts";
import { type Match, matchOn, rideRoute } from "../session/match.ts";
import { type App, setScreenCard } from "../shell/app.ts";
import { goTo } from "../shell/router.ts";
import { bestTicks } from "../storage/runs.ts";
import { bestPlace } from "../storage/trophies.ts";
import { h } from "../widgets/dom.ts";
import { fullscreenButton } from "../widgets/fullscreen.ts";
import { icon, iconOf, wordmark } from "../widgets/icons.ts";
import { button } from "../widgets/widgets.ts";

/** The front page. Whichever mode has the focus plays behind it. */
export function openTitle(app: App): void {
  const current = app.recent?.view ?? VIEWS[0];
  const rows = VIEWS.map((view) => {
    const match = nextMatch(app, view);
    const face = [
      iconOf(view.icon),
      h("span", {}, h("strong", {}, view.title), h("small", {}, view.tagline)),
    ];
    return h(
      "li",
      { onfocusin: () => attract(app, match) },
      button(face, () => goTo(app, rideRoute(match)), { class: "mode", autofocus: view === current }),
      button(
        [icon("list"), h("small", {}, "Courses")],
        () => goTo(app, { screen: "courses", mode: view.mode.id }),
        {
          class: "more",
          "aria-label": `${view.title} courses`,
        },
      ),
    );
  });
  const links = h(
    "div",
    { class: "row" },
    button("Replays", () => goTo(app, { screen: "replays" }), { class: "quiet" }),
    button("Settings", () => goTo(app, { screen: "settings" }), { class: "quiet" }),
    fullscreenButton("quiet"),
  );
  setScreenCard(app, {
    element: h(
      "div",
      { class: "scrim title" },
      h("section", {}, h("h1", {}, wordmark()), h("ul", { class: "modes" }, ...rows), links),
    ),
  });
  // A window in the background is told of no focus.
  attract(app, nextMatch(app, current));
}

/** The first course of the featured tune that the player has not finished, or the last. */
function nextMatch(app: App, view: ModeView): Match {
  const matches = featuredCourses(view).map((course) => matchOn(app, view, course));
  const { store } = app.saves;
  const isNew = (match: Match): boolean => !bestTicks(store, match) && !bestPlace(store, match);
  return matches.find(isNew) ?? matches[matches.length - 1];
}
