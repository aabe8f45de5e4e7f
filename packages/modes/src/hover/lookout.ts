// What a pilot sees of the posts: those of the square that it is looking at. Rivals steer by it, so which posts those
// are, and their order, is part of every race's result.

import type { Post } from "hangtime/vehicles";
import { bucketAt, bucketsFor, bucketsUnder } from "hangtime/vehicles/internal";

export interface Lookout {
  /** x, z and radius of each post. */
  readonly circles: Float64Array;
  /** Bucket b holds `filed[starts[b]]` up to `filed[starts[b + 1]]`, each an index into `circles`. */
  readonly starts: Int32Array;
  readonly filed: Int32Array;
}

export function createLookout(posts: readonly Post[]): Lookout {
  const circles = new Float64Array(3 * posts.length);
  for (let post = 0; post < posts.length; post++) circles.set(posts[post], 3 * post);
  const buckets = bucketsFor(posts.length);
  const filings = posts.map(([x, z, radius]) => bucketsUnder(buckets, x, z, radius));
  const starts = new Int32Array(buckets + 1);
  for (const filing of filings) for (const bucket of filing) starts[bucket]++;
  for (let bucket = 1; bucket <= buckets; bucket++) starts[bucket] += starts[bucket - 1];
  const filed = new Int32Array(starts[buckets]);
  for (const [post, filing] of filings.entries())
    for (const bucket of filing) filed[--starts[bucket]] = 3 * post;
  return { circles, starts, filed };
}

/** The bucket with every post near a point. It may hold far ones too. */
export function postBucketAt({ starts }: Lookout, x: number, z: number): number {
  return bucketAt(starts.length - 1, x, z);
}
