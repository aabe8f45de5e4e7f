import { type App, showCard } from "../app.ts";
import { attract } from "../attract.ts";
import { type Outing, outingOn } from "../outing.ts";
import { showLibrary } from "../replay/library.ts";
import { startRide } from "../ride.ts";
import { bestTicks } from "../saves/runs.ts";
import type { ModeView } from "../view.ts";
import { VIEWS } from "../views.ts";
import { showCourses } from "./courses.ts";
import { h } from "./dom.ts";
import { fullscreenButton } from "./fullscreen.ts";
import { icon, iconOf, wordmark } from "./icons.ts";
import { showSettings } from "./settings.ts";
import { button } from "./widgets.ts";

/** The front page. Whichever mode has the focus plays behind it. */
export function showTitle(app: App, current: ModeView = VIEWS[0]): void {
  const rows = VIEWS.map((view) => {
    const outing = nextOuting(app, view);
    const face = [
      iconOf(view.icon),
      h("span", {}, h("strong", {}, view.title), h("small", {}, view.tagline)),
    ];
    function feature(): void {
      current = view;
      attract(app, view, outing.setup);
    }
    return h(
      "li",
      { onfocusin: feature },
      button(face, () => startRide(app, outing), { class: "mode", autofocus: view === current }),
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
  attract(app, current, nextOuting(app, current).setup);
  showCard(app, {
    element: h(
      "div",
      { class: "scrim title" },
      h("section", {}, h("h1", {}, wordmark()), h("ul", { class: "modes" }, ...rows), links),
    ),
  });
}

/** The first course that the player has not finished, or the last. */
function nextOuting(app: App, view: ModeView): Outing {
  const outings = view.mode.courses.map((course) => outingOn(app, view, course));
  return (
    outings.find((outing) => bestTicks(app.saves.store, outing) === undefined) ?? outings[outings.length - 1]
  );
}
