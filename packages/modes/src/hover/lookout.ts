// What a pilot sees of the posts: those of the square that it is looking at. Rivals steer by it, so which posts those
// are, and their order, is part of every race's result.
import type { Post } from "hangtime/vehicles";

export interface Lookout {
  /** x, z and radius of each post. */
  readonly circles: Float64Array;
  /** Bucket b holds `filed[starts[b]]` up to `filed[starts[b + 1]]`, each an index into `circles`. */
  readonly starts: Int32Array;
  readonly filed: Int32Array;
}

/** A post is filed in every square within this of its edge (m). */
const POST_MARGIN = 5;
const SQUARE = 32;

export function createLookout(posts: readonly Post[]): Lookout {
  const circles = new Float64Array(3 * posts.length);
  for (let post = 0; post < posts.length; post++) circles.set(posts[post], 3 * post);
  let buckets = 1;
  while (buckets < 8 * posts.length) buckets *= 2;
  const starts = new Int32Array(buckets + 1);

  function eachFiling(visit: (bucket: number, post: number) => void): void {
    for (let post = 0; post < posts.length; post++) {
      const x = circles[3 * post];
      const z = circles[3 * post + 1];
      const reach = circles[3 * post + 2] + POST_MARGIN;
      for (let column = squareOf(x - reach); column <= squareOf(x + reach); column++) {
        for (let row = squareOf(z - reach); row <= squareOf(z + reach); row++)
          visit(bucketOf(starts, column, row), post);
      }
    }
  }

  eachFiling((bucket) => starts[bucket]++);
  for (let bucket = 1; bucket <= buckets; bucket++) starts[bucket] += starts[bucket - 1];
  const filed = new Int32Array(starts[buckets]);
  eachFiling((bucket, post) => {
    filed[--starts[bucket]] = 3 * post;
  });
  return { circles, starts, filed };
}

/** The bucket with every post near a point. It may hold far ones too. */
export function postBucketAt({ starts }: Lookout, x: number, z: number): number {
  return bucketOf(starts, squareOf(x), squareOf(z));
}

function squareOf(coordinate: number): number {
  return Math.floor(coordinate / SQUARE) | 0;
}

function bucketOf(starts: Int32Array, column: number, row: number): number {
  const mixed = Math.imul(column, 0x2c1b3c6d) + Math.imul(row, 0x297a2d39);
  return (mixed ^ (mixed >>> 15)) & (starts.length - 2);
}
