import { ROVER_STATS } from "hangtime/vehicles";
import type { Law } from "../law.ts";
import { checkSubject, noteSubject } from "../subject.ts";
import { hopLaws, leapLaw } from "./hop-laws.ts";
import { hullLaws } from "./hull-laws.ts";
import { roomLaws } from "./room-laws.ts";
import { createRoverRig, type RoverSubject } from "./subject.ts";
import { sweepLaws } from "./sweep-laws.ts";

export { type RouteShape, roverInputs, roverRoutes } from "./arbitraries.ts";
export type { RoverSubject } from "./subject.ts";

/** All that the rover's physics promises, pointed at your own tuning, route, terrain or system. */
export function roverLaws<Components, State>(subject: RoverSubject<Components, State> = {}): Law[] {
  checkSubject(subject, ["route", "terrain"]);
  const { terrain, ...flat } = subject;
  const rig = createRoverRig(subject);
  // Some laws expect a straight move, or a hop for each press, and a cliff would prevent either.
  const openRig = createRoverRig({
    ...subject,
    stats: { ...subject.stats, cliffGrade: ROVER_STATS.cliffGrade.max },
  });
  const flatRig = createRoverRig(flat);
  return [
    ...noteSubject(subject, [leapLaw(flatRig), ...roomLaws(flatRig)]),
    ...noteSubject(subject, [...sweepLaws(openRig), ...hullLaws(rig, openRig), ...hopLaws(rig, openRig)], {
      terrain,
    }),
  ];
}
