import { checkNames } from "./checks.ts";
import type { Column } from "./columns.ts";

/**
 * One kind of vehicle, and what it rides on: all that the plain functions need. With a bitecs world added,
 * it is the context that the systems are given.
 */
export interface Site<Components> {
  readonly components: Components;
  /** The state that is in no component. A snapshot must hold it too. */
  readonly blocks: readonly (Float64Array | Uint32Array)[];
  /** Told of each vehicle that has been placed. A context uses it to keep the Airborne tag true. */
  placed?(entity: number): void;
}

/** Throws on a misspelt option, or on components that lack `component`: Bmx, Rover or Hover. */
export function checkSiteOptions(
  options: { components: object },
  names: readonly string[],
  component: string,
): void {
  checkNames(options, ["components", ...names, "emit"], "an option");
  if (!(component in Object(options.components)))
    throw new TypeError(
      `components has no ${component}. Make them with create${component}Components(capacity).`,
    );
}

/** Every vehicle's gravity is above 0, so one with none was never written. */
export function checkWritten(gravity: Column, index: number, init: string): void {
  if (!(gravity[index] > 0))
    throw new RangeError(`There is no vehicle at index ${index}. Call ${init} on it first.`);
}
