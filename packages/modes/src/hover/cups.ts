import type { Cup } from "../core/cup.ts";
import { HOVER_COURSES } from "./courses.ts";

const CIRCUITS = HOVER_COURSES.slice(-6);

/** Saves name a cup by its id, so a released one never changes. */
export const HOVER_CUPS: readonly Cup[] = [
  { id: "coral", name: "Coral Cup", courses: CIRCUITS.slice(0, 3) },
  { id: "tempest", name: "Tempest Cup", courses: CIRCUITS.slice(-3) },
];
