// What is near a vehicle, listed or live, in the one form that all of the physics reads.
import type { Transform } from "../components.ts";
import { type Body, createBody } from "./body.ts";
import type { ObstacleKind } from "./components.ts";
import { type Contact, createContact } from "./contact.ts";
import type { Cause } from "./events.ts";
import { createLeg, type Leg } from "./leg.ts";
import type { ObstacleList } from "./list.ts";
import type { Obstacles } from "./obstacles.ts";
import { gather, NONE } from "./tree.ts";

/** An obstacle, as it is in this step (m). */
export interface Thing {
  kind: ObstacleKind;
  /** Its entity, or else its number in the list. The other is `NONE`. */
  entity: number;
  id: number;
  x: number;
  /** NaN if it has no y of its own. */
  y: number;
  z: number;
  radius: number;
  height: number;
  /** How far it came in this step. */
  moveX: number;
  moveZ: number;
}

export interface Surroundings {
  /** The height of what the site's vehicles ride on (m). */
  groundAt(x: number, z: number): number;
  readonly list?: ObstacleList;
  readonly obstacles?: Obstacles;
  /** The last of the obstacles' steps that this site has seen. */
  step: number;
  /** Three numbers a vehicle: where its step began (m). */
  readonly starts: Float64Array;
  /** Working space: the body and the leg that are being swept, the last contact, and what the last search found. */
  readonly body: Body;
  readonly contact: Contact;
  readonly leg: Leg;
  readonly near: Thing[];
  count: number;
}

export function createSurroundings(
  { Transform }: { Transform: Transform },
  groundAt: Surroundings["groundAt"],
  list?: ObstacleList,
  obstacles?: Obstacles,
): Surroundings {
  return {
    groundAt,
    list,
    obstacles,
    step: obstacles?.step ?? 0,
    starts: new Float64Array(3 * Transform.x.length),
    body: createBody(),
    contact: createContact(),
    leg: createLeg(),
    near: [],
    count: 0,
  };
}

/** Finds all that is within the leg's reach, and perhaps a few more. Neither they nor their order depend on history. */
export function findNear(around: Surroundings): void {
  const { list } = around;
  around.count = 0;
  for (let i = 0, count = list ? gather(list.tree, around.leg) : 0; list && i < count; i++) {
    const id = list.tree.found[i];
    const thing = addThing(around);
    thing.kind = list.kind[id];
    thing.entity = NONE;
    thing.id = id;
    thing.x = list.x[id];
    thing.y = list.y[id];
    thing.z = list.z[id];
    thing.radius = list.radius[id];
    thing.height = list.height[id];
    thing.moveX = thing.moveZ = 0;
  }
  around.obstacles?.find(around);
}

/** One more of `near`, to be written over. */
export function addThing(around: Surroundings): Thing {
  around.near[around.count] ??= {
    kind: "can",
    entity: NONE,
    id: NONE,
    x: 0,
    y: 0,
    z: 0,
    radius: 0,
    height: 0,
    moveX: 0,
    moveZ: 0,
  };
  return around.near[around.count++];
}

export function isSolid({ kind }: Thing): boolean {
  return kind === "boulder" || kind === "post";
}

export function causeOf({ kind, entity, id }: Thing): Cause {
  const what = kind === "post" ? "post" : "boulder";
  return entity === NONE ? { what, id } : { what, other: entity };
}
