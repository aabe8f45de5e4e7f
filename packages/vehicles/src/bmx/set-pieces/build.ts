import { type BmxComponents, createBmxComponents } from "../components.ts";
import { strand } from "../crash.ts";
import { flyBmx } from "../flight.ts";
import { createGround, type Ground, type GroundPoint, heightOn, pieceAt } from "../ground.ts";
import type { Touchdown } from "../touchdown.ts";
import { blow, firstTouchdown, passRings } from "./air.ts";
import { checkLayoutNames, findSetPieceFault, type SetPieceLayout, sectionsOf } from "./layout.ts";
import { enterLoop, rideLoop } from "./loop.ts";
import type { SetPieces } from "./queries.ts";
import { type CutLine, cutDeck, cutGround } from "./sections.ts";
import { firstReaching, indexSpans, type SpanIndex } from "./spans.ts";

/** The columns that decide where a flight goes. */
const FLIGHT = {
  Transform: ["x", "y"],
  Bmx: ["vx", "vy", "piece"],
  BmxStats: ["gravity", "windage"],
} as const;

/** Ground with gaps, walls, decks, loops, surfaces, wind and rings. `heightAt` still answers for the bare ground. */
export function createGroundWith(points: readonly GroundPoint[], layout: SetPieceLayout): Ground {
  checkLayoutNames(layout);
  const bare = createGround(points);
  const fault = findSetPieceFault(bare, layout);
  if (fault) throw new RangeError(`${fault.at.join(".")}: ${fault.cause}.`);
  const line = cutGround(bare, sectionsOf(layout));
  const deckLines = (layout.decks ?? []).map(({ points: own, ...surfaces }) =>
    cutDeck(createGround(own), sectionsOf(surfaces), own[0][0], own[own.length - 1][0]),
  );
  const decks = indexSpans(deckLines, (deck) => [
    deck.edges[deck.sections.kind.findIndex((kind) => kind !== "gaps")],
    deck.edges[deck.sections.kind.findLastIndex((kind) => kind !== "gaps") + 1],
  ]);
  const winds = indexSpans(layout.winds ?? [], (wind) => wind);
  const rings = indexSpans(layout.rings ?? [], ([x]) => [x, x]);
  const scratch = createBmxComponents(1);

  const touchdown = (bikes: BmxComponents, bike: number, dt: number): Touchdown | undefined =>
    firstTouchdown(bikes, bike, line, decks, dt);

  /** In wind it flies a copy of the bike step by step, so the forecast is what the systems will do. */
  function predict(bikes: BmxComponents, bike: number, dt: number): Touchdown {
    const inStillAir = touchdown(bikes, bike, Infinity) as Touchdown;
    const ends = [bikes.Transform.x[bike], inStillAir.x];
    const mayBeBlown =
      winds.from[firstReaching(winds, Math.min(...ends))] <=
      Math.max(...ends) + Math.abs(bikes.Bmx.vx[bike]) * dt;
    if (!mayBeBlown || bikes.Bmx.loopRadius[bike] > 0) return inStillAir;
    copyFlight(bikes, bike, scratch);
    for (let seconds = 0; ; seconds += dt) {
      blow(scratch, 0, winds, dt);
      const met = touchdown(scratch, 0, dt);
      if (met) return Object.assign(met, { seconds: seconds + met.seconds });
      flyBmx(scratch, 0, dt);
    }
  }

  const ground: Ground = Object.assign({}, bare, line, {
    setPieces: {
      layout,
      touchdown,
      predict,
      rideLoop: (bikes, bike, dt, world) => rideLoop(bikes, bike, ground, dt, world),
      deckUnder: (x, y) => nearestDeck(decks, x, y),
      blow: (bikes, bike, dt) => blow(bikes, bike, winds, dt),
      passRings(bikes, bike, dt, emit): void {
        const x = bikes.Transform.x[bike];
        if (!(rings.from[firstReaching(rings, x)] < x + bikes.Bmx.vx[bike] * dt)) return;
        const seconds = touchdown(bikes, bike, dt)?.seconds ?? dt - bikes.Bmx.launchedAfter[bike];
        passRings(bikes, bike, rings, seconds, emit);
      },
      meet(bikes, bike, { sections }, piece) {
        if (sections?.kind[piece] === "walls") return strand(bikes, bike, "wall");
        enterLoop(bikes, bike, sections?.size[piece] ?? 0);
        return undefined;
      },
    } satisfies SetPieces,
  });
  return ground;
}

/** A bike finds its deck by where it is, so the ground may be changed under it. */
function nearestDeck(decks: SpanIndex<CutLine>, x: number, y: number): CutLine | undefined {
  let nearest: CutLine | undefined;
  let least = Infinity;
  for (let i = firstReaching(decks, x); decks.from[i] <= x; i++) {
    const deck = decks.items[i];
    const distance = decks.to[i] < x ? Infinity : Math.abs(heightOn(deck, pieceAt(deck, x), x) - y);
    if (distance >= least) continue;
    nearest = deck;
    least = distance;
  }
  return nearest;
}

function copyFlight(from: BmxComponents, bike: number, to: BmxComponents): void {
  for (const field of FLIGHT.Transform) to.Transform[field][0] = from.Transform[field][bike];
  for (const field of FLIGHT.Bmx) to.Bmx[field][0] = from.Bmx[field][bike];
  for (const field of FLIGHT.BmxStats) to.BmxStats[field][0] = from.BmxStats[field][bike];
  to.Bmx.launchedAfter[0] = 0;
  to.Airborne.on[0] = 1;
}
