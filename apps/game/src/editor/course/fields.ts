// The numbers of a part that can be typed, stepped or slid.
import { type BmxCourse, LIMITS } from "hangtime/modes";
import { clamp, lerp } from "hangtime/vehicles";
import { movePart } from "./edits.ts";
import { DISTANCE, HEIGHT } from "./kind.ts";
import { KINDS } from "./kinds.ts";
import { onGrid } from "./lines.ts";
import { asFarAsAllowed } from "./obstacles.ts";
import { type Attempt, type Edit, isPiece, type Part, pieceOf, placeOf } from "./parts.ts";
import { withPiece } from "./pieces.ts";
import { isCorner, roundCorner, roundness } from "./points.ts";

export interface Field {
  label: string;
  value: number;
  step: number;
  set(value: number): Edit;
}

/** It runs from 0 to 1. Every other field is in whole numbers. */
export const ROUNDING = "Rounding";
const ROUNDING_STEP = 0.05;

export function fieldsOf(course: BmxCourse, part: Part): Field[] {
  /** A field that goes as far toward a value as it may, in grains of this size. */
  const held = (field: Omit<Field, "set">, grain: number, attempt: (value: number) => Attempt): Field => ({
    ...field,
    set(wanted): Edit {
      const to = clamp(wanted, -2 * LIMITS.coordinate, 2 * LIMITS.coordinate);
      return asFarAsAllowed({ course, part }, Math.abs(to - field.value) / grain, (share) =>
        attempt(lerp(to, field.value, 1 - share)),
      );
    },
  });
  if (isPiece(part)) {
    const piece = pieceOf(course, part);
    return KINDS[part.kind].measures.map(({ label, step, get, set }) =>
      held({ label, step, value: get(piece) }, 1, (value) =>
        withPiece(course, part, set(piece, onGrid(value))),
      ),
    );
  }
  const { x, y } = placeOf(course, part);
  const fields: Field[] = [
    { ...DISTANCE, value: x, set: (to) => movePart(course, part, { x: onGrid(to), y }) },
  ];
  if (part.kind === "point")
    fields.push({ ...HEIGHT, value: y, set: (to) => movePart(course, part, { x, y: onGrid(to) }) });
  if (isCorner(course, part)) {
    const rounding = { label: ROUNDING, step: ROUNDING_STEP, value: roundness(course, part) };
    fields.push(held(rounding, 0.01, (share) => roundCorner(course, part, share)));
  }
  return fields;
}
