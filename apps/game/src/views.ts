import { bmxView } from "./modes/bmx/view.ts";
import { hoverView } from "./modes/hover/view.ts";
import { roverView } from "./modes/rover/view.ts";
import type { ModeView } from "./view.ts";

/** The title lists these, in this order. */
export const VIEWS: readonly ModeView[] = [bmxView, roverView, hoverView];
