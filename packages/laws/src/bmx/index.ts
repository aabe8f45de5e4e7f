import fc from "fast-check";
import { clamp, createBmxComponents, createBmxSite } from "hangtime/vehicles";
import type { Law } from "../law.ts";
import { checkSubject, noteSubject } from "../subject.ts";
import { grounds } from "./arbitraries.ts";
import { landingLaws } from "./landing-laws.ts";
import { launchLaws } from "./launch-laws.ts";
import { motionLaws } from "./motion-laws.ts";
import { airLaws } from "./set-pieces/air-laws.ts";
import { deckLaws } from "./set-pieces/deck-laws.ts";
import { hazardLaws } from "./set-pieces/hazard-laws.ts";
import { layoutLaws } from "./set-pieces/layout-laws.ts";
import { loopLaws } from "./set-pieces/loop-laws.ts";
import { surfaceLaws } from "./set-pieces/surface-laws.ts";
import { type BmxSubject, createBmxRig } from "./subject.ts";
import { controlLaws } from "./tricks/control-laws.ts";
import { grabLaws } from "./tricks/grab-laws.ts";
import { popLaws } from "./tricks/pop-laws.ts";
import { pumpLaws } from "./tricks/pump-laws.ts";
import { qualityLaws } from "./tricks/quality-laws.ts";
import { turnLaws } from "./turn-laws.ts";
import { wallLaws } from "./wall-laws.ts";

export { bmxInputs, type Crest, crestGround, crests, dips, grounds } from "./arbitraries.ts";
export { layoutsOn } from "./set-pieces/layouts.ts";
export type { BmxSubject } from "./subject.ts";

/** All that the BMX physics promises, pointed at your own tuning, ground or systems. */
export function bmxLaws(subject: BmxSubject = {}): Law[] {
  checkSubject(subject, ["ground", "setPieces"]);
  const rig = createBmxRig(subject);
  const { ground } = subject;
  const anyGround = ground
    ? fc.constant(createBmxSite({ components: createBmxComponents(1), ground }).ground.points)
    : grounds();
  const { pump, pop, grabSeconds, gravity, wallGrade } = rig.stats;
  const hasTricks = pump + pop + grabSeconds > 0;
  const { setPieces = hasTricks } = subject;
  // Tricks and set pieces are tried on ground of one size, which needs about the usual gravity and no low walls.
  const usual = { gravity: clamp(gravity, 300, 3000), wallGrade: Math.max(wallGrade, 5) };
  const sized = createBmxRig({ ...subject, stats: { ...subject.stats, ...usual } });
  const setPieceLaws = [hazardLaws, deckLaws, loopLaws, surfaceLaws, airLaws];
  return noteSubject(subject, [
    ...launchLaws(rig),
    ...motionLaws(rig, anyGround),
    ...landingLaws(rig, anyGround),
    ...wallLaws(rig),
    ...turnLaws(rig),
    // A host's own systems may have a use for a button that the classic tune leaves free.
    ...(hasTricks || !subject.systems ? controlLaws(rig, anyGround) : []),
    ...[pumpLaws, popLaws, grabLaws, qualityLaws].flatMap((laws) => laws(sized)),
    ...(setPieces ? [...setPieceLaws.flatMap((laws) => laws(sized)), ...layoutLaws(rig, anyGround)] : []),
  ]);
}
