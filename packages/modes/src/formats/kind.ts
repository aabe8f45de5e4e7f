import { MODES } from "../registry.ts";

/** Fields that tell each kind of file. Any one will do, so that a misspelt other is named as a mistake. */
const TELLS = {
  replay: ["result", "rules", "hashes", "track"],
  scenario: ["course", "inputs"],
  course: ["ground", "gates", "waves", "craters", "boulders", "cans", "halfWidth"],
};

export type FileKind = keyof typeof TELLS;

/** What parsed JSON is meant to be, or undefined if it is nothing of Hangtime's. */
export function kindOfFile(value: unknown): FileKind | undefined {
  if (typeof value !== "object" || value === null) return undefined;
  const has = (fields: string[]): boolean => fields.some((field) => Object.hasOwn(value, field));
  if (has(TELLS.scenario)) return has(TELLS.replay) ? "replay" : "scenario";
  const mode: unknown = Reflect.get(value, "mode");
  return has(TELLS.course) || MODES.some(({ id }) => id === mode) ? "course" : undefined;
}
