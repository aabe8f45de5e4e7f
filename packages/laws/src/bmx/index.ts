import fc from "fast-check";
import { createBmxComponents, createBmxSite, type GroundPoint } from "hangtime/vehicles";
import type { Law } from "../law.ts";
import { skipLaws } from "../rig.ts";
import { checkSubject, noteSubject } from "../subject.ts";
import { grounds } from "./arbitraries.ts";
import { driveLaws } from "./drive-laws.ts";
import { editLaws } from "./edit-laws.ts";
import { groundLaws } from "./ground-laws.ts";
import { impulseLaws } from "./impulse-laws.ts";
import { landingLaws } from "./landing-laws.ts";
import { launchLaws } from "./launch-laws.ts";
import { motionLaws } from "./motion-laws.ts";
import { bmxObstacleLaws } from "./obstacle-laws.ts";
import { airLaws } from "./set-pieces/air-laws.ts";
import { deckLaws } from "./set-pieces/deck-laws.ts";
import { hazardLaws } from "./set-pieces/hazard-laws.ts";
import { layoutLaws } from "./set-pieces/layout-laws.ts";
import { loopLaws } from "./set-pieces/loop-laws.ts";
import { surfaceLaws } from "./set-pieces/surface-laws.ts";
import { type BmxSubject, createBmxRig } from "./subject.ts";
import { terrainLaws } from "./terrain-laws.ts";
import { controlLaws } from "./tricks/control-laws.ts";
import { grabLaws } from "./tricks/grab-laws.ts";
import { popLaws } from "./tricks/pop-laws.ts";
import { pumpLaws } from "./tricks/pump-laws.ts";
import { pushLaws } from "./tricks/push-laws.ts";
import { turnLaws } from "./turn-laws.ts";
import { verdictLaws } from "./verdict-laws.ts";
import { wallLaws } from "./wall-laws.ts";

export { bmxInputs, type Crest, crestGround, crests, dips, grounds } from "./arbitraries.ts";
export { layoutsOn } from "./set-pieces/layouts.ts";
export type { BmxSubject } from "./subject.ts";

/** The trials for a law that does not say. There are some seventy laws, and all should take a few seconds. */
const RUNS = 40;
/** How many of an endless terrain's samples the laws ride, from x = 0 on. */
const SAMPLES = 2000;

/** A scenario holds only points. */
function pointsOf(given: Pick<BmxSubject, "terrain" | "ground">): readonly GroundPoint[] {
  const { points } = createBmxSite({ components: createBmxComponents(1), ...given }).ground;
  if (points.length > 0) return points;
  const source = Object(given.terrain ?? given.ground);
  const { spacing = 1 } = source;
  return Array.from({ length: SAMPLES }, (_, i) => [
    i * spacing,
    source.heightAt?.(i * spacing, 0, 0) ?? source(i * spacing, 0, 0),
  ]);
}

/** All that the BMX physics promises, pointed at your own tuning, ground or systems. */
export function bmxLaws<Components, State>(subject: BmxSubject<Components, State> = {}): Law[] {
  checkSubject(subject, ["terrain", "ground", "setPieces"]);
  const { terrain, ground, ...rest } = subject;
  const { systems } = subject;
  const rig = createBmxRig(rest);
  const anyGround = (terrain ?? ground) ? fc.constant(pointsOf({ terrain, ground })) : grounds();
  const { pump, pop, grabSeconds } = rig.stats;
  const { setPieces = !systems || pump + pop + grabSeconds > 0 } = subject;
  const whyNoSetPieces = !setPieces && "Set pieces were not asked for. Give setPieces: true.";
  const laws = [
    ...groundLaws(rig),
    ...driveLaws(rig),
    ...launchLaws(rig),
    ...motionLaws(rig, anyGround),
    ...landingLaws(rig, anyGround),
    ...[verdictLaws, wallLaws, turnLaws].flatMap((make) => make(rig)),
    ...controlLaws(rig, anyGround, systems !== undefined),
    ...[pumpLaws, popLaws, grabLaws].flatMap((make) => make(rig)),
    ...pushLaws(rig, whyNoSetPieces),
    ...terrainLaws(rig),
    ...editLaws(rig),
    ...bmxObstacleLaws(rig),
    ...impulseLaws(rig),
    ...skipLaws(whyNoSetPieces, [
      ...[hazardLaws, deckLaws, loopLaws, surfaceLaws, airLaws].flatMap((make) => make(rig)),
      ...layoutLaws(rig, anyGround),
    ]),
  ];
  return noteSubject(
    subject,
    laws.map((law) => ({ ...law, runs: law.runs ?? RUNS })),
  );
}
