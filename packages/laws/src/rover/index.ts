import type { Law } from "../law.ts";
import { checkSubject, pointedAt } from "../subject.ts";
import { hopLaws, leapLaw } from "./hop-laws.ts";
import { hullLaws } from "./hull-laws.ts";
import { createRoverRig, type RoverSubject } from "./subject.ts";
import { sweepLaws } from "./sweep-laws.ts";

export { type RouteShape, roverInputs, roverRoutes } from "./arbitraries.ts";
export type { RoverSubject } from "./subject.ts";

/** All that the rover's physics promises, pointed at your own tuning, route, terrain or system. */
export function roverLaws(subject: RoverSubject = {}): Law[] {
  checkSubject(subject, ["route", "terrain"]);
  const { terrain, ...flat } = subject;
  const rig = createRoverRig(subject);
  return [
    ...pointedAt(subject, [leapLaw(createRoverRig(flat))]),
    ...pointedAt(subject, [...sweepLaws(rig), ...hullLaws(rig), ...hopLaws(rig)], { terrain }),
  ];
}
