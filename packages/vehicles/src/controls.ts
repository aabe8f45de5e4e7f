import type { Column } from "./columns.ts";
import { clamp } from "./maths.ts";
import type { View } from "./view.ts";

/** True on the step on which a button goes down. `held` remembers the button, so call this once every step. */
export function takePress(button: Column, held: Column, entity: number): boolean {
  const down = button[entity] > 0 ? 1 : 0;
  const pressed = down > held[entity];
  held[entity] = down;
  return pressed;
}

/** An axis, from -1 to 1. More counts as 1, and NaN is refused before it can spread. */
export function readAxis(axis: Column, entity: number): number {
  const value = axis[entity];
  if (Number.isNaN(value)) refuseAxis(entity);
  return clamp(value, -1, 1);
}

/** The steering, with positive toward +x when facing +z. That is the left, in a right-handed scene. */
export function readSteer({ view }: { view?: View }, steer: Column, entity: number): number {
  const value = readAxis(steer, entity);
  return view?.isMirrored ? 0 - value : value;
}

function refuseAxis(entity: number): never {
  throw new RangeError(`An axis of entity ${entity}'s Controls is NaN. Write a number from -1 to 1.`);
}
