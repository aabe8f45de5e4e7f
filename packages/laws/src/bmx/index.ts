import fc from "fast-check";
import { createBmxComponents, createBmxSite } from "hangtime/vehicles";
import type { Law } from "../law.ts";
import { checkSubject, noteSubject } from "../subject.ts";
import { grounds } from "./arbitraries.ts";
import { landingLaws } from "./landing-laws.ts";
import { launchLaws } from "./launch-laws.ts";
import { motionLaws } from "./motion-laws.ts";
import { type BmxSubject, createBmxRig } from "./subject.ts";
import { turnLaws } from "./turn-laws.ts";
import { wallLaws } from "./wall-laws.ts";

export { bmxInputs, type Crest, crestGround, crests, dips, grounds } from "./arbitraries.ts";
export type { BmxSubject } from "./subject.ts";

/** All that the BMX physics promises, pointed at your own tuning, ground or systems. */
export function bmxLaws(subject: BmxSubject = {}): Law[] {
  checkSubject(subject, ["ground"]);
  const rig = createBmxRig(subject);
  const { ground } = subject;
  const anyGround = ground
    ? fc.constant(createBmxSite({ components: createBmxComponents(1), ground }).ground.points)
    : grounds();
  return noteSubject(subject, [
    ...launchLaws(rig),
    ...motionLaws(rig, anyGround),
    ...landingLaws(rig, anyGround),
    ...wallLaws(rig),
    ...turnLaws(rig),
  ]);
}
