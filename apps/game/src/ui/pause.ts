import type { Replay } from "hangtime/modes";
import { type App, type Card, closeCard, showCard } from "../app.ts";
import { courseName, type Outing, schemeOf } from "../outing.ts";
import { showShare } from "../replay/share.ts";
import { showCourses } from "./courses.ts";
import { h } from "./dom.ts";
import { fullscreenButton } from "./fullscreen.ts";
import { legend } from "./hints.ts";
import { showSettings } from "./settings.ts";
import { showTitle } from "./title.ts";
import { button, panel } from "./widgets.ts";

export function pauseCard(app: App, outing: Outing, ride: { retry(): void; replaySoFar(): Replay }): Card {
  const { view, home } = outing;
  const resume = (): void => closeCard(app);
  const reopen = (): void => showCard(app, pauseCard(app, outing, ride));
  const element = panel(
    "Paused",
    { kind: "centred", tools: [fullscreenButton("round")] },
    h("p", { class: "subtitle" }, courseName(outing)),
    h(
      "div",
      { class: "row" },
      button("Resume", resume, { class: "primary", autofocus: true }),
      button("Retry", ride.retry),
      button("Share", () => showShare(app, ride.replaySoFar())),
    ),
    h(
      "div",
      { class: "row" },
      home ? button(home.label, home.open) : button("Courses", () => showCourses(app, view, outing.courseId)),
      !home && view.edit && button("Edit", () => view.edit?.(app, outing.setup.course)),
      button("Settings", () => showSettings(app, reopen)),
      button("Main menu", () => showTitle(app, view)),
    ),
    legend(schemeOf(app, view), app.controls.inHand),
  );
  return { element, back: resume };
}
