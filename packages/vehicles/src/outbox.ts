// Events wait until their system has finished, so that a host may answer one by spawning, removing or placing.

export interface VehicleEvent {
  entity: number;
  other?: number;
}

export interface Outbox {
  events: VehicleEvent[];
  isHeld: boolean;
  readonly emit?: (event: VehicleEvent) => void;
}

/** Puts an outbox in front of a site's `emit`. */
export function createOutbox(site: { emit?(event: VehicleEvent): void }): Outbox {
  const { emit } = site;
  const outbox: Outbox = { events: [], isHeld: false, emit };
  if (emit) site.emit = (event): unknown => (outbox.isHeld ? outbox.events.push(event) : emit(event));
  return outbox;
}

/** What a handler causes joins the end of the queue, so that events are heard in the order that they happened. */
export function deliver(outbox: Outbox): void {
  while (outbox.events.length > 0) outbox.emit?.(outbox.events.shift() as VehicleEvent);
  outbox.isHeld = false;
}

/** A removed entity's id may be recycled at once, and no waiting event must name the newcomer. */
export function forgetEntity(outbox: Outbox, entity: number): void {
  if (outbox.events.length === 0) return;
  outbox.events = outbox.events.filter((event) => event.entity !== entity);
  for (const event of outbox.events) if (event.other === entity) delete event.other;
}
