// bitecs orders a query by its history, which a restore cannot bring back. So between systems every query is put
// in the order of the id allocator, which a snapshot holds, and in which bitecs fills a new query.
import { commitRemovals, Not, type Query, registerQuery, type World, type WorldContext } from "bitecs";
import { internalsOf, notePlaces } from "./internals.ts";

export interface QueryOrder {
  readonly world: World;
  readonly internals: WorldContext;
  readonly queries: Set<Query>;
  readonly watched: WeakSet<Query>;
  /** Those whose entities have changed since they were sorted. */
  readonly changed: Set<Query>;
  /** Removing an entity moves another in the allocator, and so in any query. */
  haveIdsMoved: boolean;
  /** How many queries there were when all were in order, or -1 if something has changed since. */
  sorted: number;
}

const NOBODY_HAS = {};
const orders = new WeakMap<Set<Query>, QueryOrder>();

export function queryOrderOf(world: World): QueryOrder {
  const internals = internalsOf(world);
  const { queries } = internals;
  const known = orders.get(queries);
  if (known) return known;
  const everyone = registerQuery(world, [Not(NOBODY_HAS)]);
  const watched = new WeakSet([everyone]);
  const order = {
    world,
    internals,
    queries,
    watched,
    changed: new Set<Query>(),
    haveIdsMoved: true,
    sorted: -1,
  };
  everyone.removeObservable.subscribe(() => noteMovedIds(order));
  orders.set(queries, order);
  return order;
}

export function noteMovedIds(order: QueryOrder): void {
  order.haveIdsMoved = true;
  order.sorted = -1;
}

export function sortQueries(order: QueryOrder): void {
  if (order.sorted !== order.queries.size) sortChanged(order);
}

function sortChanged(order: QueryOrder): void {
  const { world, internals, queries, watched, changed } = order;
  commitRemovals(world);
  for (const query of queries) if (!watched.has(query)) watch(order, query);
  if (order.haveIdsMoved && internals.entityIndex.versioning) notePlaces(internals.entityIndex);
  const places = internals.entityIndex.sparse;
  for (const query of order.haveIdsMoved ? queries : changed) {
    if (isInOrder(query.dense, places)) continue;
    query.sort((a, b) => places[a] - places[b]);
    // A hierarchy query sorts the same list by depth, and must do so again.
    internals.hierarchyQueryCache.clear();
  }
  changed.clear();
  order.haveIdsMoved = false;
  order.sorted = queries.size;
}

function watch(order: QueryOrder, query: Query): void {
  function noteChange(): void {
    order.changed.add(query);
    order.sorted = -1;
  }
  order.watched.add(query);
  query.addObservable.subscribe(noteChange);
  query.removeObservable.subscribe(noteChange);
  noteChange();
}

function isInOrder(entities: ArrayLike<number>, places: readonly number[]): boolean {
  for (let i = 1; i < entities.length; i++) if (places[entities[i - 1]] > places[entities[i]]) return false;
  return true;
}
