// `Airborne.on` is the truth, since a site has no world to hold a tag. The tag is derived from it here.
import { addComponent, entityExists, removeComponent, type World } from "bitecs";
import type { Airborne } from "./components.ts";

/** Takes a vehicle off the surface or puts it on. In a world, the tag follows at once. */
export function setAirborne(Airborne: Airborne, entity: number, airborne: boolean, world?: World): void {
  Airborne.on[entity] = airborne ? 1 : 0;
  if (airborne) Airborne.seconds[entity] = 0;
  if (world) tagAirborne(world, Airborne, entity);
}

/** Brings an entity's membership of `Airborne` into line with `on`. */
export function tagAirborne(world: World, Airborne: Airborne, entity: number): void {
  // The host may have removed it on hearing of an earlier event in this step.
  if (!entityExists(world, entity)) return;
  if (Airborne.on[entity] === 1) addComponent(world, entity, Airborne);
  else removeComponent(world, entity, Airborne);
}
