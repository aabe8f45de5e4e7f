// Numbers are converted by their field's name, so that one rule serves starts, events, forecasts and forces.

/** What one of the physics' units comes to in the other's: across the ground, and upward. */
export interface Factors {
  readonly size: number;
  readonly up: number;
}

const SIZES = new Set([
  ...["x", "z", "vx", "vz", "speed", "radius", "height"],
  ...["halfWidth", "minZ", "maxZ", "length", "holeDepth", "lift", "topSpeed"],
]);
const HEIGHTS = new Set(["y", "vy", "groundY", "amplitude"]);
/** These have no size, and only turn over with y. */
const TILTS = new Set(["normalY", "angle", "slope"]);

/** A copy of `values` in other units. What is not a known number is left for its own check to find. */
export function convert<Values extends object>(values: Values, { size, up }: Factors): Values {
  const converted = { ...values } as Record<string, unknown>;
  for (const name in converted) {
    const value = converted[name];
    if (typeof value !== "number") continue;
    if (SIZES.has(name)) converted[name] = value * size;
    else if (HEIGHTS.has(name)) converted[name] = value * up + 0;
    else if (TILTS.has(name)) converted[name] = value * Math.sign(up) + 0;
  }
  return converted as Values;
}

function otherSide(trick: string): string {
  if (trick === "left roll") return "right roll";
  return trick === "right roll" ? "left roll" : trick;
}

/** A copy with left and right exchanged. */
export function mirror<Values extends object>(values: Values): Values {
  const mirrored: { roll?: number; rolls?: number; name?: string; repeats?: string[] } = { ...values };
  if (mirrored.roll) mirrored.roll *= -1;
  if (mirrored.rolls) mirrored.rolls *= -1;
  mirrored.name &&= otherSide(mirrored.name);
  mirrored.repeats &&= mirrored.repeats.map(otherSide);
  return mirrored as Values;
}

/** Converts rows such as `[x, y, round]`, whose heights are at index `heightAt`. All else in them is a size. */
export function convertRows(rows: Rows, { size, up }: Factors, heightAt?: number): Rows {
  return rows.map((row) => row.map((value, i) => value * (i === heightAt ? up : size) + 0));
}

export type Rows = readonly (readonly number[])[];
