// Checking the fields of an air circuit.
import * as v from "valibot";
import { between, type Fault, fields, listOf, noFault, numbers } from "../../formats/schemas.ts";
import type { Gate } from "../course.ts";
import { gapTo, piecesOf } from "./land.ts";
import { SEA_COASTS, SEA_LANDMARKS, SEA_LIGHTS, type SeaLayout } from "./layout.ts";
import { findPassings, gateAfter, lapsOfLine, lengthOf } from "./legs.ts";

/** Every probe and every corner of the drawn sea reads every swell. Land is filed by squares, so its area is the cost. */
const MOST = { swells: 8, pieces: 100, shortcuts: 8, points: 2000, metres: 10_000 };
const LEAST_METRES = 20;
/** How far a bike's probes reach (m). */
const HULL = 0.8;

const far = between(-MOST.metres, MOST.metres);
const heading = between(-7, 7);
const place = { x: far, z: far, heading };
/** The least radius is wider than a hull, so that no bike can straddle a wall. */
const strip = { ...place, length: between(0, 500), radius: between(1.5, 150) };
const height = between(1, 300);

const path = v.pipe(
  listOf(numbers("[x, z]", 2), MOST.points),
  noFault((points: number[][]): Fault | undefined => {
    const metres = lengthOf(points);
    return metres >= LEAST_METRES && metres <= MOST.metres
      ? undefined
      : { at: [], cause: `it is ${Math.round(metres)} m long, outside ${LEAST_METRES} to ${MOST.metres}` };
  }),
);

const swell = fields({
  x: far,
  z: far,
  radius: between(10, MOST.metres),
  length: between(5, 1000),
  amplitude: between(0, 20),
  speed: between(-100, 100),
  direction: heading,
  sharp: between(0, 0.5),
});
const island = v.pipe(
  fields({ ...strip, cliff: height, height }),
  noFault(({ cliff, height: top }) =>
    top < cliff ? { at: ["height"], cause: `${top} is below its cliff, of ${cliff}` } : undefined,
  ),
);
const ramp = fields({ ...place, length: between(4, 200), width: between(3, 200), height: between(0.5, 50) });
const arch = fields({ ...place, span: between(3, 200), radius: between(1.5, 50), height: between(12, 300) });

export const seaFields = {
  swells: v.optional(listOf(swell, MOST.swells)),
  islands: v.optional(listOf(island, MOST.pieces)),
  walls: v.optional(listOf(fields({ ...strip, height }), MOST.pieces)),
  sandbars: v.optional(listOf(fields(strip), MOST.pieces)),
  ramps: v.optional(listOf(ramp, MOST.pieces)),
  arches: v.optional(listOf(arch, MOST.pieces)),
  line: v.optional(path),
  shortcuts: v.optional(
    listOf(fields({ line: path, takes: v.picklist(["nerve", "boost"]) }), MOST.shortcuts),
  ),
  light: v.optional(v.picklist(SEA_LIGHTS)),
  coast: v.optional(v.picklist(SEA_COASTS)),
  landmark: v.optional(fields({ kind: v.picklist(SEA_LANDMARKS), ...place, size: between(1, 1000) })),
};

export function findSeaFault({
  line,
  shortcuts = [],
  gates = [],
}: SeaLayout & { gates?: readonly Gate[] }): Fault | undefined {
  if (!line) return shortcuts.length > 0 ? { at: ["shortcuts"], cause: "they need a line" } : undefined;
  if (gates.length < 2) return { at: ["line"], cause: "it needs two gates or more" };
  const twice = lapsOfLine(line);
  const passings = findPassings(twice, gates);
  const inOneLap = passings.filter((at) => at - passings[0] < (twice.length - 1) / 2).length;
  if (inOneLap < gates.length)
    return { at: ["gates", inOneLap], cause: "the line does not pass through it in its turn" };
  const leadTo = shortcuts.map((shortcut) => gateAfter(shortcut, gates));
  const stray = leadTo.findIndex((gate, i) => gate < 0 || leadTo.indexOf(gate) < i);
  if (stray < 0) return undefined;
  const cause =
    leadTo[stray] < 0
      ? "it must begin at a gate, and end at the next"
      : `another shortcut leads to gates[${leadTo[stray]}] already`;
  return { at: ["shortcuts", stray], cause };
}

/** A bike that began in sheer land would be flung up its face. */
export function findLandOver(
  layout: SeaLayout,
  { x = 0, z = 0 }: { x?: number; z?: number } = {},
): Fault | undefined {
  for (const field of ["islands", "walls", "arches"] as const) {
    const index = (layout[field] ?? []).findIndex((each) =>
      piecesOf({ [field]: [each] }).some((piece) => gapTo(piece, x, z) < HULL),
    );
    if (index >= 0) return { at: [field, index], cause: `it covers the start, at x = ${x}, z = ${z}` };
  }
  return undefined;
}
