import { InputError, type Mode } from "hangtime/modes";
import { bmxView } from "./bmx/view.ts";
import { hoverView } from "./hover/view.ts";
import { roverView } from "./rover/view.ts";
import type { ModeView } from "./view.ts";

/** The title lists these, in this order. */
export const VIEWS: readonly ModeView[] = [bmxView, roverView, hoverView];

export function viewOf(mode: Mode): ModeView {
  return VIEWS.find((view) => view.mode === mode) as ModeView;
}

/** For an id in an address. */
export function viewNamed(id: string): ModeView {
  const view = VIEWS.find(({ mode }) => mode.id === id);
  if (!view) throw new InputError("", `there is no mode called ${id}`);
  return view;
}
