import { hashText } from "hangtime/sim";
import type { Setup } from "./mode.ts";

/** The same for equal set-ups, whatever the order of their fields. Saved records are filed under it. */
export function fingerprint({ course: { format: _, ...course }, ...options }: Setup): string {
  return hashText(JSON.stringify({ ...options, course }, sortingFields));
}

function sortingFields(_key: string, value: unknown): unknown {
  if (typeof value !== "object" || value === null || Array.isArray(value)) return value;
  return Object.fromEntries(Object.entries(value).sort(([a], [b]) => (a < b ? -1 : 1)));
}
