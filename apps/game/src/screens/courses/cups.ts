import "./cups.css";
import type { Cup } from "hangtime/modes";
import type { Racing } from "../../modes/racing.ts";
import type { ModeView } from "../../modes/view.ts";
import { attract } from "../../session/attract.ts";
import { cupProgress, cupRoute, nextInCup, placeInCup } from "../../session/cup.ts";
import { rideRoute } from "../../session/match.ts";
import { type App, setScreenCard } from "../../shell/app.ts";
import { closeScreen, goTo, refreshScreen } from "../../shell/router.ts";
import { h } from "../../widgets/dom.ts";
import { ordinal } from "../../widgets/format.ts";
import { drawPreview } from "../../widgets/preview.ts";
import { trophyBadge, trophyShelf } from "../../widgets/standings.ts";
import { button, panel, scroller } from "../../widgets/widgets.ts";
import { choiceFields } from "./choices.ts";

/** A mode's list, with its cups in place of its courses. A press starts a cup, or opens the one under way. */
export function showCups(app: App, view: ModeView, tools: HTMLElement[]): void {
  const { cups, difficulty } = view.racing as Racing;
  const back = (): void => closeScreen(app);
  const detail = h("footer", { class: "detail" });

  function select(cup: Cup): void {
    attract(app, nextInCup(app, cupProgress(app, view, cup.id)));
    const rungs = difficulty.options.map(({ value, label }) => ({
      label,
      place: cupProgress(app, view, cup.id, String(value)).bestPlace,
    }));
    detail.replaceChildren(
      h("p", {}, `${cup.courses.length} races on one bike, for points.`),
      trophyShelf(rungs),
    );
  }

  const first = cups.find(({ courses }) => courses.some(({ id }) => id === app.recent?.courseId)) ?? cups[0];
  const tiles = cups.map((cup) => {
    const progress = cupProgress(app, view, cup.id);
    const { underWay, bestPlace } = progress;
    const status = underWay
      ? `${ordinal(placeInCup(underWay.races))} after ${underWay.races.length} of ${cup.courses.length}`
      : bestPlace && `Best: ${ordinal(bestPlace)}`;
    const circuits = cup.courses.map(({ course }) =>
      h("span", {}, drawPreview(view.preview(course)), h("small", {}, course.name)),
    );
    const face = [
      h(
        "strong",
        {},
        cup.name,
        bestPlace !== undefined && trophyBadge(bestPlace),
        h("small", {}, status || ""),
      ),
      ...circuits,
    ];
    const open = (): void => goTo(app, underWay ? cupRoute(progress) : rideRoute(nextInCup(app, progress)));
    return button(face, open, { class: "cup", autofocus: cup === first, onfocus: () => select(cup) });
  });
  const list = scroller(...choiceFields(app, view), ...tiles);
  const element = panel(view.title, { kind: "side picker", back, tools }, list, detail);
  // A window in the background is told of no focus.
  select(first);
  setScreenCard(app, { element, back, refresh: () => refreshScreen(app) });
}
