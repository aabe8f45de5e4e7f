import type { BuiltInCourse, Replay, Scenario, Setup } from "hangtime/modes";
import { type ControlScheme, type Device, withRebinds } from "../input/scheme.ts";
import type { Choice, ModeView } from "../modes/view.ts";
import { VIEWS } from "../modes/views.ts";
import type { App } from "../shell/app.ts";

/** A course to ride, and all that was chosen for it. */
export interface Match {
  view: ModeView;
  setup: Setup;
  /** Set when the course has a name that any copy of the game knows. */
  courseId?: string;
  /** A run to race, in place of the player's own best. */
  rival?: Replay;
  /** Makes it a test ride, which sets no record and leads back to where it came from. */
  home?: Home;
}

export interface Home {
  label: string;
  /** The key and the pad button that go back. */
  bindings: readonly string[];
  controlName(device: Device): string;
  open(): void;
  onFinish(replay: Replay): void;
}

/** A built-in course, with the choices that the player last made for its mode. */
export function matchOn(app: App, view: ModeView, { id, course }: BuiltInCourse): Match {
  return matchOf(app, { mode: view.mode, courseId: id, setup: { course } });
}

/** Somebody's set-up, with this player's own choices in place of theirs. */
export function matchOf(app: App, { mode, courseId, setup }: Omit<Scenario, "inputs">): Match {
  const view = VIEWS.find((each) => each.mode === mode) as ModeView;
  const choices = (view.choices ?? []).map((choice) => [choice.field, chosen(app, view, choice)]);
  return { view, courseId, setup: { ...setup, ...Object.fromEntries(choices) } };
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

export function courseName({ setup }: Match): string {
  return setup.course.name || "Untitled course";
}
