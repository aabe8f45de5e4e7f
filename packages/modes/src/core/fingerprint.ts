import { hashText } from "hangtime/sim";

/** The same for equal data, whatever the order of its fields. */
export function fingerprint(data: object): string {
  return hashText(JSON.stringify(data, sortingFields));
}

function sortingFields(_key: string, value: unknown): unknown {
  if (typeof value !== "object" || value === null || Array.isArray(value)) return value;
  return Object.fromEntries(Object.entries(value).sort(([a], [b]) => (a < b ? -1 : 1)));
}
