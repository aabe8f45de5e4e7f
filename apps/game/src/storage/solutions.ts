import * as v from "valibot";
import type { Collection } from "./store.ts";

/** The solver's run on a course, kept so that its medals are known at once the next time. */
export interface Solved {
  ticks: number;
  link: string;
}

export const SOLUTIONS: Collection<Solved> = {
  name: "solution",
  schema: v.object({ ticks: v.number(), link: v.string() }),
};
