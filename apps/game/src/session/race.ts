import type { RunSpec } from "hangtime/modes";
import { viewOf } from "../modes/views.ts";

/** A race earns a trophy, and only a time trial sets records and earns medals. */
export function isRace({ mode, setup }: RunSpec): boolean {
  const { racing } = viewOf(mode);
  return racing !== undefined && Reflect.get(setup, racing.event.field) === true;
}

/** A race from before there were difficulties has none. */
export function difficultyOf({ mode, setup }: RunSpec): string | undefined {
  const { racing } = viewOf(mode);
  return racing && Reflect.get(setup, racing.difficulty.field);
}
