/** Things that each cover a stretch of x, sorted so that finding those near a place costs a search and no more. */
export interface SpanIndex<Item> {
  readonly items: readonly Item[];
  readonly from: Float64Array;
  readonly to: Float64Array;
  /** The furthest that any item up to this one reaches. */
  readonly reach: Float64Array;
}

export function indexSpans<Item>(
  items: readonly Item[],
  spanOf: (item: Item) => readonly number[],
): SpanIndex<Item> {
  const sorted = items.toSorted((a, b) => spanOf(a)[0] - spanOf(b)[0]);
  const to = Float64Array.from(sorted, (item) => spanOf(item)[1]);
  const reach = to.slice();
  for (let i = 1; i < reach.length; i++) reach[i] = Math.max(reach[i], reach[i - 1]);
  return { items: sorted, from: Float64Array.from(sorted, (item) => spanOf(item)[0]), to, reach };
}

/** The first item that may reach x. Walk on from it for as long as `from` is in range. */
export function firstReaching({ reach }: SpanIndex<unknown>, x: number): number {
  let low = 0;
  let high = reach.length;
  while (low < high) {
    const middle = (low + high) >> 1;
    if (reach[middle] < x) low = middle + 1;
    else high = middle;
  }
  return low;
}
