import { createSchedule, type System } from "../../system.ts";
import { HoverBumpSystem } from "./bump.ts";
import type { HoverContext } from "./context.ts";
import { HoverSystem } from "./hover.ts";

const SCHEDULE = { HoverSystem, HoverBumpSystem };

export type HoverSystems = typeof SCHEDULE;

/** The whole of a hover bike's physics, ready to call in order. Either system can be replaced by name. */
export function createHoverSystems(
  context: HoverContext,
  replacements: Partial<HoverSystems> = {},
): System[] {
  return createSchedule(SCHEDULE, context, replacements);
}
