import {
  type BuiltInCourse,
  generatedCourse,
  InputError,
  type Mode,
  type Replay,
  RULES,
  recordReplay,
  type Setup,
} from "hangtime/modes";
import { withRebinds } from "../input/rebinding.ts";
import type { ControlScheme } from "../input/scheme.ts";
import type { Choice, ModeView } from "../modes/view.ts";
import { VIEWS } from "../modes/views.ts";
import type { App } from "../shell/app.ts";
import { type Entry, isRun, lookUp } from "../shell/references.ts";
import type { RideRoute } from "../shell/route.ts";

/** A course to ride, and all that was chosen for it. */
export interface Match {
  mode: Mode;
  view: ModeView;
  setup: Setup;
  /** Set when the course has a name that any copy of the game knows. */
  courseId?: string;
  /** A run to race, in place of the player's own best. */
  ghost?: Replay;
  /** How the address names the course. */
  reference?: string;
  /** Makes it the editor's test ride, which sets no record. */
  test?: TestRide;
}

export interface TestRide {
  /** The key and the pad button that go back to the editor. */
  bindings: readonly string[];
  controlName(): string;
  onFinish(replay: Replay): void;
}

export function viewOf(mode: Mode): ModeView {
  return VIEWS.find((view) => view.mode === mode) as ModeView;
}

/** A built-in or generated course, with the choices that the player last made for its mode. */
export function matchOn(app: App, view: ModeView, { id, course }: BuiltInCourse): Match {
  return matchOf(app, { mode: view.mode, courseId: id, setup: { course } });
}

/** Somebody's set-up, with the `picked` options, or else this player's usual ones, in place of theirs. */
export function matchOf(
  app: App,
  { mode, courseId, setup }: Entry,
  picked: RideRoute["choices"] = {},
): Match {
  const view = viewOf(mode);
  const choices = (view.choices ?? []).map((choice) => [
    choice.field,
    choice.options.find(({ value }) => String(value) === picked[choice.field])?.value ??
      chosen(app, view, choice),
  ]);
  return { mode, view, courseId, reference: courseId, setup: { ...setup, ...Object.fromEntries(choices) } };
}

/** The ride that a route names. Throws an `InputError` if its course or its ghost cannot be found. */
export function matchFor(app: App, route: RideRoute): Match {
  const reference = (route.course ?? route.ghost) as string;
  const entry = lookUp(app, reference);
  const match = { ...matchOf(app, entry, route.choices), reference };
  if (route.ghost === undefined) return match;
  const ghost = route.course === undefined ? entry : lookUp(app, route.ghost);
  if (!isRun(ghost) || ghost.mode !== entry.mode)
    throw new InputError("", "its ghost is no run of this course");
  return { ...match, ghost: ghost.rules !== RULES && "track" in ghost ? ghost : recordReplay(ghost) };
}

export function rideRoute(
  { view, setup, reference }: Match,
  course: string | undefined = reference,
): RideRoute {
  const picked = Object.entries(setup).filter(([field]) =>
    view.choices?.some((each) => each.field === field),
  );
  return {
    screen: "ride",
    course,
    choices: Object.fromEntries(picked.map(([field, value]) => [field, String(value)])),
  };
}

/** A ride of the course that a seed makes, which is a random one if left out. */
export function seedRoute(
  app: App,
  view: ModeView,
  seed: number = Math.floor(Math.random() * 1e6),
): RideRoute {
  return rideRoute(matchOn(app, view, generatedCourse(view.mode, seed)));
}

export function chosen({ saves }: App, view: ModeView, { field, options }: Choice): string | boolean {
  const saved = saves.settings.choices[view.mode.id]?.[field];
  return (options.find(({ value }) => value === saved) ?? options[0]).value;
}

export function choose({ saves }: App, { mode }: ModeView, { field }: Choice, value: string | boolean): void {
  const all = saves.settings.choices;
  saves.changeSettings({ choices: { ...all, [mode.id]: { ...all[mode.id], [field]: value } } });
}

/** The mode's controls as this player has bound them. */
export function schemeOf({ saves }: App, view: ModeView): ControlScheme {
  return withRebinds(view.controls, saves.settings.rebinds[view.mode.id]);
}

export function courseName({ setup }: Pick<Match, "setup">): string {
  return setup.course.name || "Untitled course";
}
