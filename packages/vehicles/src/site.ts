import type { World } from "bitecs";
import { checkNames } from "./checks.ts";

/** A vehicle, by the name of its own component. */
export type VehicleName = "Bmx" | "Rover" | "Hover";

/**
 * One kind of vehicle, and what it rides on: all that the plain functions need. With a bitecs world added,
 * it is the context that the systems are given.
 */
export interface Site<Components> {
  readonly components: Components;
  /** The state that is in no component. A snapshot must hold it too. */
  readonly blocks: readonly (Float64Array | Uint32Array)[];
  /** Only a context has one. */
  readonly world?: World;
}

/** Throws on a misspelt option, or on components that lack `component`. */
export function checkSiteOptions(
  options: { components: object },
  names: readonly string[],
  component: VehicleName,
): void {
  checkNames(options, ["components", ...names, "emit"], "an option");
  if (!(component in Object(options.components)))
    throw new TypeError(
      `components has no ${component}. Make them with create${component}Components(capacity).`,
    );
}
