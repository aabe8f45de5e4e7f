import type { Span } from "./layout.ts";

/** Things that each cover a stretch of x and do not overlap, sorted so that finding those near a place is one search. */
export interface SpanIndex<Item> {
  readonly items: readonly Item[];
  readonly from: Float64Array;
  readonly to: Float64Array;
}

export function indexSpans<Item>(items: readonly Item[], spanOf: (item: Item) => Span): SpanIndex<Item> {
  const sorted = sortSpans(items, spanOf);
  const ends = (end: number): Float64Array => Float64Array.from(sorted, (item) => spanOf(item)[end]);
  return { items: sorted, from: ends(0), to: ends(1) };
}

/** The first item that ends at x or later. Walk on from it for as long as `from` is in range. */
export function firstReaching({ to }: SpanIndex<unknown>, x: number): number {
  let low = 0;
  let high = to.length;
  while (low < high) {
    const middle = (low + high) >> 1;
    if (to[middle] < x) low = middle + 1;
    else high = middle;
  }
  return low;
}

/** Deals things that may overlap into the fewest lists in which none do. It stops once there are `most` lists. */
export function layersOf<Item>(
  items: readonly Item[],
  spanOf: (item: Item) => Span,
  most = Infinity,
): Item[][] {
  const layers: Item[][] = [];
  for (const item of sortSpans(items, spanOf)) {
    const free = layers.find((layer) => spanOf(layer[layer.length - 1])[1] <= spanOf(item)[0]);
    if (free) free.push(item);
    else if (layers.push([item]) === most) break;
  }
  return layers;
}

function sortSpans<Item>(items: readonly Item[], spanOf: (item: Item) => Span): Item[] {
  return items.toSorted((a, b) => spanOf(a)[0] - spanOf(b)[0]);
}
