// A site's options, from the host's coordinates into the physics'.
import { createGround, type Ground } from "../bmx/ground.ts";
import type { Wave } from "../hover/surface.ts";
import type { Material } from "../terrain/material.ts";
import { checkedTerrain, isTerrain, type Terrain, type TerrainSource } from "../terrain/terrain.ts";
import { convert, convertRows, type Factors, type Rows } from "./units.ts";

/** Where the height is in each kind of row that has one. */
const HEIGHT_AT: Record<string, number> = { cans: 2, points: 1, rings: 1, winds: 3 };

export function convertOptions<Options extends object>(options: Options, factors: Factors): Options {
  const converted = convert(options, factors) as Record<string, unknown>;
  for (const name of ["terrain", "ground", "surface"])
    converted[name] &&= convertTerrain(converted[name], factors);
  converted.route &&= convertLayout(converted.route as object, factors);
  converted.posts &&= convertRows(converted.posts as Rows, factors);
  return converted as Options;
}

/** A route, set pieces or a deck: some numbers, and lists of rows or of further layouts. */
function convertLayout<Layout extends object>(layout: Layout, factors: Factors): Layout {
  const fields = Object.entries(convert(layout, factors)).map(([name, value]) => {
    if (!Array.isArray(value)) return [name, value];
    if (name === "decks") return [name, value.map((deck) => convertLayout(deck, factors))];
    return [name, convertRows(value, factors, HEIGHT_AT[name])];
  });
  return Object.fromEntries(fields);
}

/** What is not terrain is passed on, for the site to refuse. */
function convertTerrain(given: unknown, factors: Factors): unknown {
  if (Array.isArray(given)) {
    if (Array.isArray(given[0])) return convertRows(given, factors, 1);
    return given.map((wave: Wave) => (typeof wave === "object" ? convert(wave, factors) : wave));
  }
  if ("clock" in Object(given) || (given as Ground).endless)
    throw new TypeError(
      "This terrain is already in the physics' units. Give the function or the waves that made it.",
    );
  if ("edges" in Object(given)) return convertGround(given as Ground, factors);
  return isTerrain(given) ? convertHeights(given, factors) : given;
}

function convertGround({ points, setPieces }: Ground, factors: Factors): Ground {
  const converted = convertRows(points, factors, 1);
  return setPieces
    ? setPieces.build(converted, convertLayout(setPieces.layout, factors))
    : createGround(converted);
}

function convertHeights(source: TerrainSource, factors: Factors): Terrain {
  const { size, up } = factors;
  const terrain = checkedTerrain(source);
  return {
    heightAt: (x, z, time) => terrain.heightAt(x / size, z / size, time) * up + 0,
    materialAt:
      terrain.materialAt &&
      ((x, z): Material | undefined => {
        const material = terrain.materialAt?.(x / size, z / size);
        return material?.holeDepth ? convert(material, factors) : material;
      }),
    spacing: (terrain.spacing ?? 1) * size,
    steepest: terrain.steepest,
    blocks: terrain.blocks,
  };
}
