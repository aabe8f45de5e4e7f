import { bumpPair } from "./bump.ts";
import type { HoverComponents } from "./components.ts";
import type { HoverSite } from "./site.ts";

/** Bikes further apart than this when a step ends are not tested against each other (m). */
const NEIGHBOURHOOD = 4;
/** The line that bikes are sorted along. It is askew, so that a row or a file of them is spread out on it. */
const ALONG_X = 0.8;
const ALONG_Z = 0.6;

/** Working space for `bumpCrowd`. It only saves time: no result depends on what it holds. */
export interface HoverCrowd {
  members: number[];
  order: number[];
  /** How far along the line each bike is (m). */
  places: Float64Array;
}

export function createHoverCrowd({ Hover }: HoverComponents): HoverCrowd {
  return { members: [], order: [], places: new Float64Array(Hover.vx.length) };
}

/** Bumps bikes off each other. Pairs are taken by position and then by id, so the order of `members` is moot. */
export function bumpCrowd(site: HoverSite, members: readonly number[], dt: number): void {
  const { components, crowd } = site;
  const { x, z } = components.Transform;
  const { places } = crowd;
  let same = members.length === crowd.members.length;
  for (let i = 0; i < members.length; i++) {
    places[members[i]] = ALONG_X * x[members[i]] + ALONG_Z * z[members[i]];
    same &&= members[i] === crowd.members[i];
  }
  if (!same) regroup(crowd, members);
  resort(crowd);
  const { order } = crowd;
  for (let i = 0; i < order.length; i++) {
    for (let j = i + 1; j < order.length && places[order[j]] - places[order[i]] < NEIGHBOURHOOD; j++) {
      bumpPair(site, order[i], order[j], dt);
    }
  }
}

function regroup(crowd: HoverCrowd, members: readonly number[]): void {
  crowd.members = [...members];
  crowd.order = members.toSorted((a, b) => crowd.places[a] - crowd.places[b]);
}

/** An insertion sort: the last tick's order is nearly right, and the built-in sort allocates. */
function resort({ order, places }: HoverCrowd): void {
  for (let i = 1; i < order.length; i++) {
    const bike = order[i];
    let at = i;
    for (; at > 0 && (places[order[at - 1]] - places[bike] || order[at - 1] - bike) > 0; at--)
      order[at] = order[at - 1];
    order[at] = bike;
  }
}
