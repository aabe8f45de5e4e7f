// A terrain as a BMX's ground. It has one piece, which is cut afresh from three samples wherever a sweep has got to.
// So it takes no more memory for more bikes or more distance, and no answer depends on what was asked before.
import type { Material } from "../terrain/material.ts";
import { checkedTerrain, type TerrainSource } from "../terrain/terrain.ts";
import { type Ground, type GroundPieces, LEAST_TURN, withQueries } from "./ground.ts";
import { dragged, type SectionKind, secondsToSolid } from "./sections.ts";

/** A sweep that crosses more pieces than this would never end. */
const LONGEST_SWEEP = 1_000_000;

/** The terrain along z = 0, with a fully rounded corner at each whole multiple of its spacing, as `sampleGround` has. */
export function createEndlessGround(source: TerrainSource): Ground {
  const { heightAt, materialAt, spacing = 1, blocks = [] } = checkedTerrain(source);
  const [edges, xs, ys, slopes, bends, size] = [2, 1, 1, 1, 1, 1].map((length) => new Float64Array(length));
  const kind: (SectionKind | undefined)[] = [undefined];
  /** The piece's corner, counted from x = 0, and the heights at the one before it, at it, and at the next. */
  const at = { corner: 0, before: 0, here: 0, after: 0, crossed: 0 };
  let material: Material | undefined;
  const sample = (corner: number): number => heightAt(corner * spacing, 0, 0);
  const isHole = (corner: number): boolean => (materialAt?.(corner * spacing, 0)?.holeDepth ?? 0) > 0;
  const hasFace = (): boolean => isHole(at.corner - 1) || isHole(at.corner + 1);

  function cut(): number {
    const turn = (at.after - at.here - (at.here - at.before)) / spacing;
    edges[0] = xs[0] = (at.corner - 0.5) * spacing;
    edges[1] = (at.corner + 0.5) * spacing;
    ys[0] = (at.before + at.here) / 2;
    slopes[0] = (at.here - at.before) / spacing;
    bends[0] = Math.abs(turn) < LEAST_TURN ? 0 : turn / spacing;
    material = materialAt?.(at.corner * spacing, 0);
    kind[0] = material?.holeDepth ? "gaps" : undefined;
    return 0;
  }

  function seek(x: number): number {
    // The quotient can round to the wrong side of an edge.
    const nearest = Math.round(x / spacing);
    at.corner = nearest + (x < (nearest - 0.5) * spacing ? -1 : x < (nearest + 0.5) * spacing ? 0 : 1);
    at.before = sample(at.corner - 1);
    at.here = sample(at.corner);
    at.after = sample(at.corner + 1);
    at.crossed = 0;
    return cut();
  }

  function advance(way: number): number {
    if (++at.crossed > LONGEST_SWEEP) refuseSweep(xs[0]);
    const { before, here, after } = at;
    at.corner += way;
    at.before = way > 0 ? here : sample(at.corner - 1);
    at.here = way > 0 ? after : before;
    at.after = way > 0 ? sample(at.corner + 1) : here;
    return cut();
  }

  const pieces: GroundPieces = {
    edges,
    x: xs,
    y: ys,
    slope: slopes,
    bend: bends,
    steepest: Infinity,
    endless: { seek, advance, blocks },
    sections: materialAt && {
      kind,
      size,
      hasFace,
      secondsToMeet: (_, c, b, a) => secondsToSolid(c + (material?.holeDepth ?? 0), b, a, hasFace, 0),
      stops: () => kind[0] === "gaps",
      gripOn: () => material?.grip ?? 1,
      speedAfter: (_, _stats, _bike, speed, run) => dragged(speed, material?.drag ?? 0, run),
    },
  };
  return withQueries(pieces, []);
}

function refuseSweep(x: number): never {
  throw new RangeError(
    `A step or a flight has crossed ${LONGEST_SWEEP} samples of the terrain, as far as x = ${x}. Give a wider spacing, or ground that a flight can meet.`,
  );
}
