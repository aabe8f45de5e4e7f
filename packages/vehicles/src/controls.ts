import { checkNames } from "./checks.ts";
import type { Column } from "./columns.ts";
import { CONTROLS, type Controls, type VehicleComponents } from "./components.ts";
import { clamp } from "./maths.ts";
import { checkVehicle, type Site } from "./site.ts";
import type { View } from "./view.ts";

/** Axes run from -1 to 1, and a button is 1 or true while it is held. */
export type HeldControls = { readonly [Name in keyof Controls]?: number | boolean };

/** Writes all of a vehicle's Controls, which stay until they are next written. What is left out is let go. */
export function setControls(site: Site<VehicleComponents>, vehicle: number, held: HeldControls): void {
  const { Controls } = site.components;
  checkVehicle(site, vehicle);
  checkNames(held, CONTROLS, "a control");
  for (const name of CONTROLS) {
    if (Number.isNaN(Number(held[name] ?? 0)))
      throw new RangeError(`${name} is ${held[name]}. Give a number from -1 to 1, or true or false.`);
  }
  for (const name of CONTROLS) Controls[name][vehicle] = Number(held[name] ?? 0);
}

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
