import { type App, showCard } from "../app.ts";
import { attract } from "../attract.ts";
import { choose, chosen, outingOn } from "../outing.ts";
import { startRide } from "../ride.ts";
import { bestTicks } from "../saves/runs.ts";
import type { ModeView } from "../view.ts";
import { h } from "./dom.ts";
import { formatTime } from "./format.ts";
import { showTitle } from "./title.ts";
import { button, panel, segmented } from "./widgets.ts";

/** A mode's courses, with its choices and its own pages. Whichever course has the focus plays behind. */
export function showCourses(app: App, view: ModeView): void {
  const back = (): void => showTitle(app, view);
  const list = h("ul", { class: "courses" });

  function listCourses(): void {
    const rows = view.mode.courses.map((entry, i) => {
      const outing = outingOn(app, view, entry);
      const best = bestTicks(app.saves.store, outing);
      const face = [
        h("span", {}, h("strong", {}, entry.course.name), h("small", {}, entry.blurb)),
        best !== undefined && h("time", {}, formatTime(best)),
      ];
      return h(
        "li",
        {},
        button(face, () => startRide(app, outing), {
          autofocus: i === 0,
          onfocus: () => attract(app, view, outing.setup),
        }),
      );
    });
    list.replaceChildren(...rows);
  }

  const choices = (view.choices ?? []).map((choice) =>
    segmented(choice.label, choice.options, chosen(app, view, choice), (value) => {
      choose(app, view, choice, value);
      listCourses();
    }),
  );
  const pages =
    view.pages &&
    h("div", { class: "row" }, ...view.pages.map((page) => button(page.label, () => page.open(app))));
  listCourses();
  attract(app, view, outingOn(app, view, view.mode.courses[0]).setup);
  showCard(app, { element: panel(view.title, { kind: "side", back }, ...choices, list, pages), back });
}
