import type { World } from "bitecs";
import { checkNames } from "./checks.ts";
import { checkFits } from "./columns.ts";
import type { VehicleComponents } from "./components.ts";
import { type Fleet, hasJoined } from "./fleet.ts";
import type { Frame } from "./frame/frame.ts";
import type { Surroundings } from "./obstacles/near.ts";
import { createOutbox, type Outbox } from "./outbox.ts";
import { plainView, type View } from "./view.ts";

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
  /** Working space: the events that wait for a step's end, and how a host with its own coordinates sees it. */
  readonly outbox?: Outbox;
  readonly view?: View;
  /** Working space for meeting obstacles. */
  readonly around?: Surroundings;
  /** Only a context has these. */
  readonly world?: World;
  readonly fleet?: Fleet;
}

/** What every vehicle's site may be given. */
export interface SiteOptions {
  /** The host's axes and units, from `createFrame`. Terrain, starts and events are then in those. */
  frame?: Frame;
}

/** Builds a site in the physics' coordinates, and joins it to its host. */
export function openSite<Options extends SiteOptions, S extends Site<VehicleComponents>>(
  name: VehicleName,
  options: Options,
  build: (options: Options) => S,
): S {
  const { frame, emit } = options as Options & { emit?: unknown };
  if (frame && !frame.view) throw new TypeError("Give frame as createFrame({ … }) makes it.");
  const theirs = (options as { obstacles?: SiteOptions }).obstacles;
  if (theirs && theirs.frame !== frame && (frame?.movesPlaces || theirs.frame?.movesPlaces))
    throw new TypeError("Give the vehicles and createObstacles the same frame.");
  if (emit !== undefined && typeof emit !== "function")
    throw new TypeError("Give emit as a function, which is called with each event.");
  const site = build(frame?.convert(options) ?? options);
  const view = (frame?.view ?? plainView)(site.components, name);
  return Object.assign(site, { outbox: createOutbox(site), view });
}

/** Throws unless it is a vehicle. With no world, any index that fits may be one. */
export function checkVehicle({ components, fleet }: Site<VehicleComponents>, entity: number): void {
  checkFits(entity, components.Controls.throttle);
  if (fleet && !hasJoined(fleet, entity))
    throw new RangeError(
      `Entity ${entity} is not one of these vehicles. Give one from spawn${fleet.name} or init${fleet.name} that has not been removed.`,
    );
}

/** A start, a place or a vector, from the host's coordinates into the physics'. */
export function fromHost<Values extends object>({ view }: { view?: View }, values: Values): Values {
  return view?.fromHost?.(values) ?? values;
}

/** Throws on a misspelt option, or on components that lack `component`. */
export function checkSiteOptions(
  options: { components: object; obstacles?: object },
  names: readonly string[],
  component: VehicleName,
): void {
  checkNames(options, ["components", ...names, "emit", "frame"], "an option");
  if (options.obstacles !== undefined && !("follow" in Object(options.obstacles)))
    throw new TypeError("Give obstacles as createObstacles returns them.");
  if (!(component in Object(options.components)))
    throw new TypeError(
      `components has no ${component}. Make them with create${component}Components(capacity).`,
    );
}
