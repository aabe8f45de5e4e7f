import type { Cup } from "../core/cup.ts";
import { AIR_CIRCUITS } from "./air/circuits.ts";

/** Saves name a cup by its id, so a released one never changes. */
export const HOVER_CUPS: readonly Cup[] = [
  { id: "coral", name: "Coral Cup", courses: AIR_CIRCUITS.slice(0, 3) },
  { id: "tempest", name: "Tempest Cup", courses: AIR_CIRCUITS.slice(3, 6) },
];
