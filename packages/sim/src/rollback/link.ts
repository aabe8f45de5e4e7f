import type { Match } from "./match.ts";
import type { Peer } from "./notices.ts";
import type { Prediction } from "./prediction.ts";
import type { Download, Offer } from "./transfer.ts";

/** What a player says of itself in every packet. Only the newest counts. */
export interface Report {
  sequence: number;
  /** A bit for each peer that it has given up. */
  gone: number;
  /** For each peer, the tick up to which it has the inputs. */
  held: number[];
  confirmed: number;
  tick: number;
  inputDelay: number;
  /** How many ticks it runs ahead of the inputs that reach it from the receiver. */
  lead: number;
  /** The tick up to which it has found the receiver's states equal to its own. */
  checked: number;
  /** The earliest tick that it knows to differ, or -1. */
  differs: number;
}

/** A peer that plays. */
export interface Member {
  readonly peer: Peer;
  readonly index: number;
  readonly seats: number[];
}

/** What we know of another member. */
export interface Link extends Member {
  /** Undefined until it has been heard. */
  report?: Report;
  /** Seconds since a new report came. */
  silence: number;
  /** Seconds since we sent one. */
  quiet: number;
  /** Whether it has been heard since it was given up, and should be told. */
  isOwedNotice: boolean;
  /** These three are our side of those in `Report`. */
  lead?: number;
  checked: number;
  differs: number;
  /** Our state on the first tick that differs, the chunks of it that were asked for, and the fetching of theirs. */
  offer?: Offer;
  asked: number[];
  download?: Download;
}

/** One player's view of a match, in which every member talks to every other. */
export interface Mesh<Input, Event> {
  readonly match: Match<Input, Event>;
  readonly prediction: Prediction<Input, Event>;
  readonly inputDelay: number;
  readonly members: readonly Member[];
  readonly me: Member;
  readonly links: readonly Link[];
  /** A bit for each member that has been given up. It may be our own. */
  gone: number;
  sequence: number;
}

export function createMembers(players: readonly Peer[]): Member[] {
  return [...new Set(players)].map((peer, index) => ({
    peer,
    index,
    seats: [...players.keys()].filter((seat) => players[seat] === peer),
  }));
}

export function createMesh<Input, Event>(
  match: Match<Input, Event>,
  prediction: Prediction<Input, Event>,
  peer: Peer,
  inputDelay: number,
): Mesh<Input, Event> {
  const { players } = prediction.options;
  const members = createMembers(players);
  const me = members.find((member) => member.peer === peer);
  if (!me)
    throw new RangeError(`me is ${JSON.stringify(peer)}, who is not among ${JSON.stringify(players)}.`);
  // The log starts out neutral, which is our input until the delay has passed.
  for (const seat of me.seats) prediction.log.held[seat] += inputDelay;
  const checked = prediction.start - 1;
  const links = members
    .filter((member) => member !== me)
    .map((member) => ({
      ...member,
      silence: 0,
      quiet: Infinity,
      isOwedNotice: false,
      checked,
      differs: -1,
      asked: [],
    }));
  return { match, prediction, inputDelay, members, me, links, gone: 0, sequence: 0 };
}

export function isAmong(bits: number, { index }: Member): boolean {
  return ((bits >> index) & 1) === 1;
}

export function liveLinks<Input, Event>({ links, gone }: Mesh<Input, Event>): Link[] {
  return links.filter((link) => !isAmong(gone, link));
}

export function heldOf<Input, Event>({ prediction }: Mesh<Input, Event>, { seats }: Member): number {
  return prediction.log.held[seats[0]];
}
