// When the autopilot holds the third control on the ground.
import {
  atan,
  cos,
  forecastFlight,
  type GroundPieces,
  heightOn,
  hypot,
  lineUnder,
  pieceAt,
  sin,
  slopeOn,
  type TakeOff,
  type Touchdown,
} from "hangtime/vehicles";
import type { BmxRun } from "./run.ts";

/** How far ahead it looks for a lip (s). */
const LOOKOUT = 0.7;
/** It crouches for a pop this long before the lip, and lets go this long before it (s). */
const CROUCH_AHEAD = 0.2;
const RELEASE_AHEAD = 0.02;
/** A stroke begins this long before its dip (s). */
const STROKE_AHEAD = 0.04;
/** What a second more of air, and reaching a deck, are worth in speed (units/s). */
const AIR_WORTH = 130;
const DECK_WORTH = 250;

/** It forecasts wind in steps of this long, which is near enough and far quicker than the run's own (s). */
export const WIND_STEP = 1 / 10;

interface Lip extends TakeOff {
  seconds: number;
}

export function wantsToCrouch(run: BmxRun, bike: number, pumps: boolean, pops: boolean): boolean {
  const { Transform, Bmx, BmxStats } = run.stores;
  if (!(pumps || pops) || Bmx.downFor[bike] + Bmx.stranded[bike] > 0) return false;
  const isCrouched = Bmx.crouchedFor[bike] > 0;
  const hasStroke = pumps && (isCrouched ? Bmx.strokeFor[bike] > 0 : Bmx.restFor[bike] === 0);
  if (Bmx.loopRadius[bike] > 0) return hasStroke;
  const line = lineUnder(run.stores, bike, run.ground);
  const lip = nextLip(run, bike, line);
  const untilLip = lip?.seconds ?? Infinity;
  const window = BmxStats.popWindow[bike];
  if (lip && (isCrouched || untilLip < 2 * window)) {
    const willPop = pops && popPays(run, bike, lip);
    if (willPop && (isCrouched || untilLip < CROUCH_AHEAD)) return untilLip > RELEASE_AHEAD;
    if (!willPop && untilLip < window + STROKE_AHEAD) return false;
  }
  if (!hasStroke) return false;
  const x = Transform.x[bike];
  const speed = Bmx.speed[bike];
  const angleAfter = (seconds: number): number => {
    const there = x + speed * Math.min(seconds, untilLip);
    return atan(slopeOn(line, pieceAt(line, there), there));
  };
  const now = angleAfter(0);
  // A stroke has to be worth the pedalling that it gives up.
  const breakEven = (BmxStats.pedal[bike] * BmxStats.pumpSeconds[bike]) / BmxStats.pump[bike];
  if (isCrouched) return angleAfter(Bmx.strokeFor[bike]) > now;
  return angleAfter(STROKE_AHEAD) > now && angleAfter(BmxStats.pumpSeconds[bike]) > now + breakEven;
}

/** Where the bike will leave the ground if it coasts on, if that is soon. */
function nextLip(
  { stores: { Transform, Bmx, BmxStats } }: BmxRun,
  bike: number,
  line: GroundPieces,
): Lip | undefined {
  const gravity = BmxStats.gravity[bike];
  const from = Transform.x[bike];
  const speedNow = Bmx.speed[bike];
  for (let piece = pieceAt(line, from), x = from; x < from + LOOKOUT * speedNow; x = line.edges[++piece]) {
    const y = heightOn(line, piece, x);
    const slope = slopeOn(line, piece, x);
    const squared = Math.max(1, speedNow * speedNow - 2 * gravity * (y - Transform.y[bike]));
    const kind = line.sections?.kind[piece];
    if (kind === "loops" || kind === "walls") return undefined;
    if (kind !== "gaps" && squared * -line.bend[piece] <= gravity * (1 + slope * slope)) continue;
    const speed = Math.sqrt(squared);
    const vx = speed / hypot(1, slope);
    return {
      x,
      y,
      vx,
      vy: vx * slope,
      seconds: (2 * hypot(x - from, y - Transform.y[bike])) / (speed + speedNow),
    };
  }
  return undefined;
}

function popPays({ stores, ground }: BmxRun, bike: number, lip: Lip): boolean {
  const gravity = stores.BmxStats.gravity[bike];
  const worthOf = (vy: number): number => {
    const { seconds, angle, hazard, onDeck }: Touchdown = forecastFlight(
      stores,
      bike,
      ground,
      { ...lip, vy },
      WIND_STEP,
    );
    const along = lip.vx * cos(angle) + (vy - gravity * seconds) * sin(angle);
    return hazard ? -Infinity : along + AIR_WORTH * seconds + (onDeck ? DECK_WORTH : 0);
  };
  return worthOf(lip.vy + stores.BmxStats.pop[bike]) >= worthOf(lip.vy);
}
