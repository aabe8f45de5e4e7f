import type { Law } from "../law.ts";
import { checkSubject, noteSubject } from "../subject.ts";
import { cliffLaws } from "./cliff-laws.ts";
import { driveLaws } from "./drive-laws.ts";
import { flightLaws } from "./flight-laws.ts";
import { hopLaws } from "./hop-laws.ts";
import { contactLaws, hullLaw } from "./hull-laws.ts";
import { landingLaws } from "./landing-laws.ts";
import { ledgerLaws } from "./ledger-laws.ts";
import { roverObstacleLaws } from "./obstacle-laws.ts";
import { pushLaws } from "./push-laws.ts";
import { roomLaws } from "./room-laws.ts";
import { slopeLaws } from "./slope-laws.ts";
import { stallLaws } from "./stall-laws.ts";
import { createRoverRig, type RoverSubject } from "./subject.ts";
import { sweepLaws } from "./sweep-laws.ts";
import { terrainLaws } from "./terrain-laws.ts";

export { type RouteShape, roverInputs, roverRoutes } from "./arbitraries.ts";
export type { RoverSubject } from "./subject.ts";

/** These lay out ground of their own, on which the answer is known. */
const ON_OWN_GROUND = [
  driveLaws,
  slopeLaws,
  cliffLaws,
  contactLaws,
  roomLaws,
  hopLaws,
  stallLaws,
  flightLaws,
  landingLaws,
  terrainLaws,
  roverObstacleLaws,
  pushLaws,
];

/** All that the rover's physics promises, pointed at your own tuning, route, terrain or system. */
export function roverLaws<Components, State>(subject: RoverSubject<Components, State> = {}): Law[] {
  checkSubject(subject, ["route", "terrain"]);
  const { terrain, ...rest } = subject;
  const rig = createRoverRig(subject);
  const bareRig = createRoverRig(rest);
  return [
    ...noteSubject(
      subject,
      ON_OWN_GROUND.flatMap((laws) => laws(bareRig)),
    ),
    ...noteSubject(subject, [...sweepLaws(rig), hullLaw(rig), ...ledgerLaws(rig)], { terrain }),
  ];
}
