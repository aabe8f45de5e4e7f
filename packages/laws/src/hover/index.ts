import fc from "fast-check";
import type { Law } from "../law.ts";
import { seas } from "./arbitraries.ts";
import { driveLaws } from "./drive-laws.ts";
import { springLaws } from "./spring-laws.ts";
import { createHoverRig, type HoverSubject } from "./subject.ts";

export { bikeTunings, hoverInputs, seas } from "./arbitraries.ts";
export type { HoverSubject } from "./subject.ts";

/** All that the hover physics promises, pointed at your own tuning, sea or systems. */
export function hoverLaws(subject: HoverSubject = {}): Law[] {
  const rig = createHoverRig(subject);
  return [...springLaws(rig), ...driveLaws(rig, subject.sea ? fc.constant(subject.sea) : seas())];
}
