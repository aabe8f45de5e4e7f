import { whyUnchecked } from "hangtime/modes";
import { createDisplay } from "../session/display.ts";
import { courseName, matchOf, rideRoute } from "../session/match.ts";
import { createSession } from "../session/session.ts";
import { type App, setActivity, setScreenCard } from "../shell/app.ts";
import { isRun, lookUp } from "../shell/references.ts";
import type { RouteTo } from "../shell/route.ts";
import { closeScreen, goTo } from "../shell/router.ts";
import { bestTicks } from "../storage/runs.ts";
import { h } from "../widgets/dom.ts";
import { formatTime } from "../widgets/format.ts";
import { button, panel } from "../widgets/widgets.ts";

/** A course from a file or a link, with the vehicle waiting on its start line. */
export function openOffer(app: App, { course }: RouteTo<"offer">): void {
  const item = lookUp(app, course);
  const match = matchOf(app, item);
  const { view, setup } = match;
  const back = (): void => closeScreen(app);

  function showOffer(): void {
    const best = bestTicks(app.saves.store, match);
    const element = panel(
      courseName(match),
      { kind: "aloft", back },
      h(
        "p",
        { class: "text" },
        `A ${view.title} course.`,
        best !== undefined && ` Your best is ${formatTime(best)}.`,
        isRun(item) &&
          ` Only the course opens: ${whyUnchecked(item)}. The run's replay file would still play.`,
      ),
      h(
        "div",
        { class: "row" },
        button("Ride", () => goTo(app, rideRoute(match, course)), { class: "primary", autofocus: true }),
        view.hasEditor && button("Edit", () => goTo(app, { screen: "editor", copy: course })),
      ),
    );
    setScreenCard(app, { element, back });
  }

  const display = createDisplay(app.stage, view, createSession(view.mode.create(setup), []));
  app.recent = match;
  void app.solver.solve(match);
  setActivity(app, { frame: () => display.draw(0), resume: showOffer, destroy: display.destroy });
  showOffer();
}
