import type { World } from "bitecs";
import { checkNames } from "./checks.ts";
import type { Fleet } from "./fleet.ts";

/** A vehicle, by the name of its own component. */
export type VehicleName = "Bmx" | "Rover" | "Hover";

/**
 * One kind of vehicle, and what it rides on: all that the plain functions need. With a bitecs world added,
 * it is the context that the systems are given.
 */
export interface Site<Components> {
  readonly components: Components;
  /** The state that is in no component. A simulation snapshots a context's by itself. */
  readonly blocks: readonly (Float64Array | Uint32Array)[];
  emit?(event: { entity: number }): void;
  /** Rebuilds what is derived from the state, after a simulation has restored it. */
  restored?(): void;
  /** Only a context has these. */
  readonly world?: World;
  readonly fleet?: Fleet;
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
