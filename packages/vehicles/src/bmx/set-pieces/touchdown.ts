// Where a flight ends among set pieces.
import { checkStep } from "../../checks.ts";
import { type BmxComponents, createBmxComponents } from "../components.ts";
import { flyBmx } from "../flight.ts";
import { type Touchdown, touchdownOn, withHazard } from "../touchdown.ts";
import { type Decks, deckTouchdown } from "./decks.ts";
import { loopTouchdown } from "./loop.ts";
import type { Rings } from "./rings.ts";
import type { CutLine } from "./sections.ts";
import { firstReaching } from "./spans.ts";
import { blow, type Winds } from "./wind.ts";

/** A layout, made ready for the sweeps. */
export interface Built {
  readonly ground: CutLine;
  readonly decks: Decks;
  readonly winds: Winds;
  readonly rings: Rings;
  /** A bike that is flown ahead through the wind. It is written afresh for each forecast. */
  scout?: BmxComponents;
}

/** A forecast in wind is exact for this many steps. Each after that is longer by this factor, so that none is slow. */
const EXACT_STEPS = 4096;
const STEP_GROWTH = 1.01;

/** The first of the ground, the hazards and the decks that a flight meets within a step of `dt`. */
export function firstTouchdown(
  bikes: BmxComponents,
  bike: number,
  { ground, decks }: Built,
  dt: number,
): Touchdown | undefined {
  if (bikes.Bmx.loopRadius[bike] > 0) return loopTouchdown(bikes, bike, ground, dt);
  const onGround = touchdownOn(bikes, bike, ground, dt);
  const until = onGround ? bikes.Bmx.launchedAfter[bike] + onGround.seconds : dt;
  return deckTouchdown(bikes, bike, decks, until) ?? (onGround && withHazard(bikes, bike, onGround));
}

/** In wind it flies a copy of the bike step by step, so the forecast is what the systems will do. */
export function lastTouchdown(bikes: BmxComponents, bike: number, built: Built, dt: number): Touchdown {
  const { Transform, Bmx } = bikes;
  const { winds } = built;
  const inStillAir = firstTouchdown(bikes, bike, built, Infinity) as Touchdown;
  // The last step feels the wind as far as it would have gone.
  const end = inStillAir.x + Bmx.vx[bike] * dt;
  const x = Transform.x[bike];
  const meetsWind = winds.from[firstReaching(winds, Math.min(x, end))] <= Math.max(x, end);
  if (!meetsWind || Bmx.loopRadius[bike] > 0) return inStillAir;

  checkStep(dt);
  built.scout ??= createBmxComponents(1);
  const { scout } = built;
  copyFlight(bikes, bike, scout);
  for (let seconds = 0, step = dt, count = 1; ; count++) {
    blow(scout, 0, winds, step);
    const touchdown = firstTouchdown(scout, 0, built, step);
    if (touchdown) return Object.assign(touchdown, { seconds: seconds + touchdown.seconds });
    flyBmx(scout, 0, step);
    seconds += step;
    if (count >= EXACT_STEPS) step *= STEP_GROWTH;
  }
}

/** Copies all that decides where a flight goes. */
function copyFlight({ Transform, Bmx, BmxStats }: BmxComponents, bike: number, to: BmxComponents): void {
  to.Transform.x[0] = Transform.x[bike];
  to.Transform.y[0] = Transform.y[bike];
  to.Bmx.vx[0] = Bmx.vx[bike];
  to.Bmx.vy[0] = Bmx.vy[bike];
  to.Bmx.piece[0] = Bmx.piece[bike];
  to.BmxStats.gravity[0] = BmxStats.gravity[bike];
  to.BmxStats.windage[0] = BmxStats.windage[bike];
  to.Airborne.on[0] = 1;
}
