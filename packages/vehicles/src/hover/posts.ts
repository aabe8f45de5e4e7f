import { checkFinite } from "../checks.ts";

/** `[x, z, radius]`: something round and fixed that bikes bump off at any height, such as a buoy or a rock. */
export type Post = readonly number[];

/** Posts filed by square of the plane, so that finding those near a point costs the same however many there are. */
export interface Posts {
  /** x, z and radius of each post. */
  readonly circles: Float64Array;
  /** Bucket b holds `filed[starts[b]]` up to `filed[starts[b + 1]]`, each an index into `circles`. */
  readonly starts: Int32Array;
  readonly filed: Int32Array;
}

export const LARGEST_POST = 30;
/** A post is filed in every square within this of its edge (m). So a step this long is swept whole. */
const POST_MARGIN = 5;
const SQUARE = 32;

export function createPosts(posts: readonly Post[]): Posts {
  const misshapen = posts.findIndex((post) => post.length !== 3);
  if (misshapen >= 0)
    throw new RangeError(`Post ${misshapen} is [${posts[misshapen]}]. Give [x, z, radius].`);
  const stray = posts.findIndex(([, , radius]) => !(radius > 0 && radius <= LARGEST_POST));
  if (stray >= 0) {
    throw new RangeError(
      `Post ${stray} has radius ${posts[stray][2]}. Give one above 0, up to ${LARGEST_POST} (m).`,
    );
  }
  for (const [x, z] of posts) checkFinite("A post's", { x, z });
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
export function postBucketAt({ starts }: Posts, x: number, z: number): number {
  return bucketOf(starts, squareOf(x), squareOf(z));
}

function squareOf(coordinate: number): number {
  return Math.floor(coordinate / SQUARE) | 0;
}

function bucketOf(starts: Int32Array, column: number, row: number): number {
  const mixed = Math.imul(column, 0x2c1b3c6d) + Math.imul(row, 0x297a2d39);
  return (mixed ^ (mixed >>> 15)) & (starts.length - 2);
}
