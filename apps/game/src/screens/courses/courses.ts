import "./courses.css";
import {
  type BuiltInCourse,
  dailySeed,
  generatedCourse,
  InputError,
  LIMITS,
  medalFor,
  medalTicks,
} from "hangtime/modes";
import type { ModeView } from "../../modes/view.ts";
import { VIEWS } from "../../modes/views.ts";
import { attract, fillBackdrop } from "../../session/attract.ts";
import { choose, chosen, matchOn, rideRoute, seedRoute } from "../../session/match.ts";
import { type App, setScreenCard } from "../../shell/app.ts";
import type { RouteTo } from "../../shell/route.ts";
import { closeScreen, goTo } from "../../shell/router.ts";
import { bestTicks } from "../../storage/runs.ts";
import { h, setText } from "../../widgets/dom.ts";
import { formatTime } from "../../widgets/format.ts";
import { icon } from "../../widgets/icons.ts";
import { medalBadge, medalLadder } from "../../widgets/medals.ts";
import { drawPreview } from "../../widgets/preview.ts";
import { button, panel, scroller, segmented } from "../../widgets/widgets.ts";

/** A mode's courses, with its choices and its own pages. Whichever course has the focus plays behind. */
export function openCourses(app: App, route: RouteTo<"courses">): void {
  const view = VIEWS.find(({ mode }) => mode.id === route.mode);
  if (!view) throw new InputError("", `there is no mode called ${route.mode}`);
  showCourses(app, view);
}

function showCourses(app: App, view: ModeView): void {
  const { mode } = view;
  const back = (): void => closeScreen(app);
  const detail = h("footer", { class: "detail" });
  const focusId = mode.courses.find(({ id }) => id === app.recent?.courseId)?.id ?? mode.courses[0].id;

  let described: BuiltInCourse;

  const standings = new Map<BuiltInCourse, HTMLElement>();

  async function describe(entry: BuiltInCourse): Promise<void> {
    described = entry;
    const match = matchOn(app, view, entry);
    const blurb = h("p", {}, entry.blurb);
    attract(app, match);
    detail.replaceChildren(blurb);
    // The rest are solved after it, so that their medal times are there before the focus is.
    for (const each of new Set([entry, ...standings.keys()])) {
      const verdict = await app.solver.solve(matchOn(app, view, each));
      if (!blurb.isConnected) return;
      standings.get(each)?.replaceChildren(...standing(app, view, each));
      if (each === entry && verdict && "solved" in verdict)
        detail.append(
          medalLadder(medalTicks(mode, verdict.solved.ticks), bestTicks(app.saves.store, match) ?? Infinity),
        );
    }
  }

  function tile(entry: BuiltInCourse, name = entry.course.name): HTMLElement {
    standings.set(entry, h("small", {}, ...standing(app, view, entry)));
    const face = [
      drawPreview(view.preview(entry.course)),
      icon("play"),
      h("strong", {}, name),
      standings.get(entry),
    ];
    // A finger cannot hover, so its first tap on a course shows it, and a second rides it.
    let isFirstTap = false;
    function press(): void {
      if (isFirstTap) element.focus();
      else goTo(app, rideRoute(matchOn(app, view, entry)));
      isFirstTap = false;
    }
    const element = button(face, press, {
      onpointerdown({ pointerType }: PointerEvent): void {
        isFirstTap = pointerType === "touch" && described !== entry;
      },
      class: "tile",
      autofocus: entry.id === focusId,
      onfocus: () => describe(entry),
    });
    return element;
  }

  const names = [...new Set(mode.courses.map(({ set }) => set))];
  const sets = names.map((name) =>
    group(name, ...mode.courses.filter(({ set }) => set === name).map((entry) => tile(entry))),
  );
  // The course is fixed here, so a ride that ends after midnight counts for the day on which it began.
  const daily = generatedCourse(mode, dailySeed(Date.now()));
  const blurb = `${daily.course.name}. The same for everyone until midnight UTC.`;
  const endless = group("Endless", tile({ ...daily, blurb }, "Daily course"), seedPicker(app, view));
  const pages = view.pages?.map((page) => button(page.label, () => goTo(app, page.route))) ?? [];
  const element = panel(
    view.title,
    { kind: "side picker", back, tools: pages },
    scroller(...choiceFields(app, view, () => describe(described)), ...sets, endless),
    detail,
  );
  setScreenCard(app, { element, back });
  fillBackdrop(app);
}

function group(name: string | undefined, ...tiles: HTMLElement[]): HTMLElement {
  return h("section", {}, name && h("h2", {}, name), h("div", { class: "tiles" }, ...tiles));
}

/** The player's medal and best time on a course. */
function standing(app: App, view: ModeView, entry: BuiltInCourse): Element[] {
  const match = matchOn(app, view, entry);
  const best = bestTicks(app.saves.store, match);
  if (best === undefined) return [];
  const solved = app.solver.known(match);
  const medal = solved && medalFor(medalTicks(view.mode, solved.ticks), best);
  return [...(medal ? [medalBadge(medal)] : []), h("time", {}, formatTime(best))];
}

function seedPicker(app: App, view: ModeView): HTMLElement {
  const go = h("button", {}, "Random course");
  const field = h("input", {
    type: "number",
    min: 0,
    max: LIMITS.seed,
    placeholder: "Or type a seed",
    "aria-label": "Seed",
    oninput: () => setText(go, field.value === "" ? "Random course" : "Ride this seed"),
  });
  function submit(event: Event): void {
    event.preventDefault();
    goTo(app, seedRoute(app, view, field.value === "" ? undefined : field.valueAsNumber));
  }
  return h("form", { class: "seeds", onsubmit: submit }, go, field);
}

function choiceFields(app: App, view: ModeView, onChange: () => void): HTMLElement[] {
  return (view.choices ?? []).map((choice) =>
    segmented(choice.label, choice.options, chosen(app, view, choice), (value) => {
      choose(app, view, choice, value);
      onChange();
    }),
  );
}
