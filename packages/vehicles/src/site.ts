import { checkNames } from "./checks.ts";

/**
 * One kind of vehicle, and what it rides on: all that the plain functions need. With a bitecs world added,
 * it is the context that the systems are given.
 */
export interface Site<Components> {
  readonly components: Components;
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
