import { $internal, type InternalWorld, type World, type WorldContext } from "bitecs";

export type EntityIndex = WorldContext["entityIndex"];

export function internalsOf(world: World): WorldContext {
  return (world as InternalWorld)[$internal];
}

/** bitecs files an id's place under its version and looks it up without, so it loses versioned ids that move. */
export function notePlaces({ dense, sparse, entityMask }: EntityIndex): void {
  for (let place = 0; place < dense.length; place++)
    sparse[dense[place]] = sparse[dense[place] & entityMask] = place;
}
