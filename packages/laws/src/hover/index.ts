import fc from "fast-check";
import { isTerrain, terrainOption } from "hangtime/vehicles/internal";
import type { Law } from "../law.ts";
import { checkSubject, noteSubject } from "../subject.ts";
import { seas } from "./arbitraries.ts";
import { bumpLaws } from "./bump-laws.ts";
import { climbLaws } from "./climb-laws.ts";
import { driftLaws } from "./drift-laws.ts";
import { driveLaws } from "./drive-laws.ts";
import { flightLaws } from "./flight-laws.ts";
import { forecastLaws } from "./forecast-laws.ts";
import { gridLaws } from "./grid-laws.ts";
import { hoverObstacleLaws } from "./obstacle-laws.ts";
import { probeLaws } from "./probe-laws.ts";
import { pumpLaws } from "./pump-laws.ts";
import { springLaws } from "./spring-laws.ts";
import { createHoverRig, type HoverSubject } from "./subject.ts";
import { surfaceLaws } from "./surface-laws.ts";
import { symmetryLaws } from "./symmetry-laws.ts";
import { terrainLaws } from "./terrain-laws.ts";
import { trickLaws } from "./trick-laws.ts";
import { wallLaws } from "./wall-laws.ts";

export { hoverInputs, seas } from "./arbitraries.ts";
export type { HoverSubject } from "./subject.ts";

const ON_THEIR_OWN_GROUND = [
  springLaws,
  probeLaws,
  driveLaws,
  driftLaws,
  flightLaws,
  pumpLaws,
  trickLaws,
  forecastLaws,
  climbLaws,
  wallLaws,
  bumpLaws,
  terrainLaws,
  gridLaws,
  symmetryLaws,
  hoverObstacleLaws,
];

/** All that the hover physics promises, pointed at your own tuning, surface or systems. */
export function hoverLaws<Components, State>(subject: HoverSubject<Components, State> = {}): Law[] {
  checkSubject(subject, ["bike", "terrain", "surface"]);
  const { terrain, surface: alias, ...rest } = subject;
  const given = terrainOption(terrain, alias, "surface");
  const [surface, waves] = isTerrain(given) ? [given, []] : [undefined, given];
  const rig = createHoverRig(rest);
  const anySea = waves ? fc.constant(waves) : seas();
  return [
    ...noteSubject(
      subject,
      ON_THEIR_OWN_GROUND.flatMap((laws) => laws(rig)),
    ),
    ...noteSubject(subject, surfaceLaws(createHoverRig({ ...rest, surface }), anySea), { surface }),
  ];
}
