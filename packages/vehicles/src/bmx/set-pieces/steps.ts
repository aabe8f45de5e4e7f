// The parts of a bike's step, among set pieces. Each finds the line that the bike is on, and uses the plain physics there.
import type { World } from "bitecs";
import type { BmxComponents, BmxEvent } from "../components.ts";
import { strand } from "../crash.ts";
import { touchDown } from "../landing.ts";
import { rollToLip, takeOff } from "../launch.ts";
import { rideAlong } from "../ride.ts";
import { controlOn } from "../rider.ts";
import { deckUnder } from "./decks.ts";
import { enterLoop, rideLoop } from "./loop.ts";
import { passRings } from "./rings.ts";
import type { CutLine } from "./sections.ts";
import { type Built, firstTouchdown } from "./touchdown.ts";
import { blow } from "./wind.ts";

export function lineOf(bikes: BmxComponents, bike: number, { ground, decks }: Built): CutLine {
  return bikes.Bmx.onDeck[bike] === 1 ? (deckUnder(bikes, bike, decks) ?? ground) : ground;
}

export function control(bikes: BmxComponents, bike: number, built: Built, dt: number): BmxEvent | undefined {
  const { Airborne, Bmx } = bikes;
  if (Airborne.on[bike] === 0) return controlOn(bikes, bike, lineOf(bikes, bike, built), dt);
  const event = controlOn(bikes, bike, built.ground, dt);
  if (Bmx.loopRadius[bike] === 0) blow(bikes, bike, built.winds, dt);
  return event;
}

export function launch(
  bikes: BmxComponents,
  bike: number,
  built: Built,
  dt: number,
  world?: World,
): BmxEvent | undefined {
  const { Bmx } = bikes;
  const line = lineOf(bikes, bike, built);
  if (!rollToLip(bikes, bike, line, dt)) return undefined;
  const claim = line.claims[Bmx.piece[bike]];
  if (claim?.kind === "walls") return strand(bikes, bike, Bmx.speed[bike], "wall");
  if (claim?.kind !== "loops" || Bmx.speed[bike] < 0) return takeOff(bikes, bike, line, world);
  enterLoop(bikes, bike, claim.size);
  return undefined;
}

export function land(
  bikes: BmxComponents,
  bike: number,
  built: Built,
  dt: number,
  world?: World,
  emit?: (event: BmxEvent) => void,
): BmxEvent | undefined {
  const { Bmx } = bikes;
  const touchdown = firstTouchdown(bikes, bike, built, dt);
  passRings(bikes, bike, built.rings, touchdown ? touchdown.seconds : dt - Bmx.launchedAfter[bike], emit);
  if (!touchdown) return undefined;
  Bmx.onDeck[bike] = touchdown.onDeck ? 1 : 0;
  return touchDown(bikes, bike, touchdown, world);
}

export function ride(
  bikes: BmxComponents,
  bike: number,
  built: Built,
  dt: number,
  world?: World,
): BmxEvent | undefined {
  if (bikes.Bmx.loopRadius[bike] > 0) return rideLoop(bikes, bike, built.ground, dt, world);
  return rideAlong(bikes, bike, lineOf(bikes, bike, built), dt);
}
