import type { Replay } from "hangtime/modes";
import { legend } from "../../hud/hints.ts";
import { courseName, type Match, schemeOf } from "../../session/match.ts";
import { type App, type Card, closeCard, showCard } from "../../shell/app.ts";
import { h } from "../../widgets/dom.ts";
import { fullscreenButton } from "../../widgets/fullscreen.ts";
import { showShare } from "../../widgets/share.ts";
import { button, panel } from "../../widgets/widgets.ts";
import { showCourses } from "../courses/courses.ts";
import { showSettings } from "../settings/settings.ts";
import { showTitle } from "../title.ts";

export function pauseCard(app: App, match: Match, ride: { retry(): void; replaySoFar(): Replay }): Card {
  const { view, home } = match;
  const resume = (): void => closeCard(app);
  const reopen = (): void => showCard(app, pauseCard(app, match, ride));
  const element = panel(
    "Paused",
    { kind: "centred", tools: [fullscreenButton("round")] },
    h("p", { class: "subtitle" }, courseName(match)),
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
      home ? button(home.label, home.open) : button("Courses", () => showCourses(app, view, match.courseId)),
      !home && view.edit && button("Edit", () => view.edit?.(app, match.setup.course)),
      button("Settings", () => showSettings(app, reopen)),
      button("Main menu", () => showTitle(app, view)),
    ),
    legend(schemeOf(app, view), app.controls.inHand),
  );
  return { element, back: resume };
}
