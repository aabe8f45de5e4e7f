import { bumpEvent } from "../obstacles/events.ts";
import type { BmxComponents, BmxEvent, Hazard } from "./components.ts";

/** Stops a bike that was going at `speed`, and puts its rider down. No push, stroke or pop outlasts the fall. */
export function crash(
  { Transform, Bmx, BmxStats }: BmxComponents,
  bike: number,
  speed: number,
  miss: number,
  hazard?: Hazard,
): BmxEvent {
  Bmx.speed[bike] = Bmx.pushFor[bike] = Bmx.grab[bike] = 0;
  Bmx.crouchedFor[bike] = Bmx.strokeFor[bike] = Bmx.restFor[bike] = Bmx.popFor[bike] = 0;
  Bmx.downFor[bike] = BmxStats.remountSeconds[bike];
  return { type: "crash", entity: bike, x: Transform.x[bike], speed, miss, ...(hazard && { hazard }) };
}

/** A crash that there is no riding on from. The bike stays where it is until it is placed somewhere else. */
export function strand(bikes: BmxComponents, bike: number, speed: number, hazard: Hazard): BmxEvent {
  const event = crash(bikes, bike, speed, 0, hazard);
  bikes.Bmx.downFor[bike] = 0;
  bikes.Bmx.stranded[bike] = 1;
  return event;
}

/** Emits an event. Before a crash at a wall comes the `bump` that every vehicle has. */
export function report(
  { Transform, Bmx }: BmxComponents,
  event: BmxEvent,
  emit?: (event: BmxEvent) => void,
  wasFlying?: boolean,
): void {
  if (event.type === "crash" && event.hazard === "wall") {
    const { entity, x } = event;
    const vx = wasFlying ? Bmx.vx[entity] : event.speed;
    const at = { x, y: Transform.y[entity], z: Transform.z[entity] };
    emit?.(bumpEvent(entity, { what: "wall" }, at, { x: vx < 0 ? 1 : -1, y: 0, z: 0 }, Math.abs(vx)));
  }
  emit?.(event);
}
