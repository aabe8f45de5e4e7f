import { createGround, type Ground, type GroundPoint } from "../ground.ts";
import { buildDecks } from "./decks.ts";
import { checkLayoutNames, findSetPieceFault } from "./faults.ts";
import type { SetPieces } from "./hooks.ts";
import { type SetPieceLayout, sectionsOf } from "./layout.ts";
import { cutGround } from "./sections.ts";
import { indexSpans } from "./spans.ts";
import { control, land, launch, lineOf, ride } from "./steps.ts";
import { type Built, lastTouchdown } from "./touchdown.ts";

/** Ground with gaps, walls, decks, loops, surfaces, wind and rings. `heightAt` still answers for the bare ground. */
export function createGroundWith(points: readonly GroundPoint[], layout: SetPieceLayout): Ground {
  checkLayoutNames(layout);
  const bare = createGround(points);
  const fault = findSetPieceFault(bare, layout);
  if (fault) throw new RangeError(`${fault.at.join(".")}: ${fault.cause}.`);
  const built: Built = {
    ground: cutGround(bare, sectionsOf(layout)),
    decks: buildDecks(layout.decks ?? []),
    winds: indexSpans(layout.winds ?? [], (wind) => wind),
    rings: indexSpans(layout.rings ?? [], ([x]) => [x, x]),
    scout: undefined,
  };
  const setPieces: SetPieces = {
    layout,
    build: createGroundWith,
    lineUnder: (bikes, bike) => lineOf(bikes, bike, built),
    control: (bikes, bike, dt) => control(bikes, bike, built, dt),
    launch: (bikes, bike, dt, world) => launch(bikes, bike, built, dt, world),
    land: (bikes, bike, dt, world, emit) => land(bikes, bike, built, dt, world, emit),
    ride: (bikes, bike, dt, world) => ride(bikes, bike, built, dt, world),
    predict: (bikes, bike, dt) => lastTouchdown(bikes, bike, built, dt),
  };
  return Object.assign({}, bare, built.ground, { setPieces });
}
