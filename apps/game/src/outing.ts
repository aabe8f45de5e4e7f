import type { BuiltInCourse, Setup } from "hangtime/modes";
import type { App } from "./app.ts";
import { type ControlScheme, withRebinds } from "./input/scheme.ts";
import type { Choice, ModeView } from "./view.ts";

/** A course to ride, and all that was chosen for it. */
export interface Outing {
  view: ModeView;
  setup: Setup;
  /** Set when the course has a name that any copy of the game knows. */
  courseId?: string;
}

/** A built-in course, with the choices that the player last made for its mode. */
export function outingOn(app: App, view: ModeView, { id, course }: BuiltInCourse): Outing {
  const choices = (view.choices ?? []).map((choice) => [choice.field, chosen(app, view, choice)]);
  return { view, courseId: id, setup: { ...Object.fromEntries(choices), course } };
}

export function chosen({ saves }: App, view: ModeView, { field, options }: Choice): string | boolean {
  const saved = saves.settings.choices[view.mode.id]?.[field];
  return (options.find(({ value }) => value === saved) ?? options[0]).value;
}

/** The mode's controls as this player has bound them. */
export function schemeOf({ saves }: App, view: ModeView): ControlScheme {
  return withRebinds(view.controls, saves.settings.rebinds[view.mode.id]);
}

export function courseName({ setup }: Outing): string {
  return setup.course.name || "Untitled course";
}
