import type { Difference } from "../state/difference.ts";

/** Whatever the transport calls a machine. */
export type Peer = string | number;

/** An event is predicted once, and later either confirmed or cancelled, once, under the same `id`. */
export interface EventNotice<Event> {
  type: "predicted" | "confirmed" | "cancelled";
  id: number;
  tick: number;
  event: Event;
}

export type Notice<Event> =
  | EventNotice<Event>
  /** `tick` is the last on which the peer's inputs count. */
  | { type: "dropped"; peer: Peer; seats: number[]; tick: number }
  /** The place is missing if the peer's state could not be fetched. */
  | ({ type: "desync"; peer: Peer; tick: number } & Partial<Difference>)
  | { type: "refused"; peer: Peer; reason: string };
