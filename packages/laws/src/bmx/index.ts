import fc from "fast-check";
import type { Law } from "../law.ts";
import { grounds } from "./arbitraries.ts";
import { landingLaws } from "./landing-laws.ts";
import { launchLaws } from "./launch-laws.ts";
import { motionLaws } from "./motion-laws.ts";
import { type BmxSubject, createRig } from "./subject.ts";

export { type Crest, crestGround, crests, dips, grounds } from "./arbitraries.ts";
export type { BmxSubject } from "./subject.ts";

/** All that the BMX physics promises, pointed at your own tuning, ground or systems. */
export function bmxLaws(subject: BmxSubject = {}): Law[] {
  const rig = createRig(subject);
  const anyGround = subject.ground ? fc.constant(subject.ground) : grounds();
  return [...launchLaws(rig), ...motionLaws(rig, anyGround), ...landingLaws(rig, anyGround)];
}
