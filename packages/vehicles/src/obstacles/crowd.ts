// Finding the pairs of vehicles that are near enough to bump.
import type { Transform } from "../components.ts";

/** The line that vehicles are sorted along. It is askew, so that a row or a file of them is spread out on it. */
const ALONG_X = 0.8;
const ALONG_Z = 0.6;

/** Working space for `eachPair`. It only saves time: no result depends on what it holds. */
export interface Crowd {
  members: number[];
  order: number[];
  /** How far along the line each vehicle is (m). */
  readonly places: Float64Array;
  /** Vehicles further apart than this when a step ends are not tested against each other (m). */
  neighbourhood: number;
}

export function createCrowd({ x }: Transform, neighbourhood = 0): Crowd {
  return { members: [], order: [], places: new Float64Array(x.length), neighbourhood };
}

/** Pairs are taken by position and then by id, so the order of `members` is moot. */
export function eachPair<S extends { components: { Transform: Transform }; crowd: Crowd }, T>(
  site: S,
  members: readonly number[],
  dt: number,
  bump: (site: S, one: number, other: number, dt: number, rules: T) => void,
  rules?: T,
): void {
  const { components, crowd } = site;
  const { x, z } = components.Transform;
  const { places, neighbourhood } = crowd;
  let same = members.length === crowd.members.length;
  for (let i = 0; i < members.length; i++) {
    places[members[i]] = ALONG_X * x[members[i]] + ALONG_Z * z[members[i]];
    same &&= members[i] === crowd.members[i];
  }
  if (!same) regroup(crowd, members);
  resort(crowd);
  const { order } = crowd;
  for (let i = 0; i < order.length; i++) {
    for (let j = i + 1; j < order.length && places[order[j]] - places[order[i]] < neighbourhood; j++) {
      bump(site, order[i], order[j], dt, rules as T);
    }
  }
}

function regroup(crowd: Crowd, members: readonly number[]): void {
  crowd.members = [...members];
  crowd.order = members.toSorted((a, b) => crowd.places[a] - crowd.places[b]);
}

/** An insertion sort: the last tick's order is nearly right, and the built-in sort allocates. */
function resort({ order, places }: Crowd): void {
  for (let i = 1; i < order.length; i++) {
    const vehicle = order[i];
    let at = i;
    for (; at > 0 && (places[order[at - 1]] - places[vehicle] || order[at - 1] - vehicle) > 0; at--)
      order[at] = order[at - 1];
    order[at] = vehicle;
  }
}
