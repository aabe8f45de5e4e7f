import fc from "fast-check";
import { resolveTune } from "hangtime/vehicles";
import type { Law } from "../law.ts";
import { checkSubject, noteSubject } from "../subject.ts";
import { seas } from "./arbitraries.ts";
import { driveLaws } from "./drive-laws.ts";
import { springLaws } from "./spring-laws.ts";
import { createHoverRig, type HoverSubject } from "./subject.ts";
import { surfaceLaws } from "./surface-laws.ts";

export { hoverInputs, seas } from "./arbitraries.ts";
export type { HoverSubject } from "./subject.ts";

/** All that the hover physics promises, pointed at your own tuning, surface or systems. */
export function hoverLaws(subject: HoverSubject = {}): Law[] {
  checkSubject(subject, ["bike", "surface"]);
  resolveTune(subject);
  const { surface: given, ...rest } = subject;
  const [surface, waves] = typeof given === "function" ? [given, []] : [undefined, given];
  const rig = createHoverRig(rest);
  const anySea = waves ? fc.constant(waves) : seas();
  return [
    ...noteSubject(subject, [...springLaws(rig), ...driveLaws(rig)]),
    ...noteSubject(subject, surfaceLaws(createHoverRig({ ...rest, surface }), anySea), { surface }),
  ];
}
