// Squares of the plane, hashed into buckets. Races have been run by them, so their results depend on all of this.

/** m. */
const SQUARE = 32;
const MARGIN = 5;
const WIDEST_POST = 30;

export function bucketsFor(posts: number): number {
  let buckets = 1;
  while (buckets < 8 * posts) buckets *= 2;
  return buckets;
}

export function bucketAt(buckets: number, x: number, z: number): number {
  return bucketOf(buckets, squareOf(x), squareOf(z));
}

/** The bucket of each square that a post comes near. */
export function bucketsUnder(buckets: number, x: number, z: number, radius: number): number[] {
  const reach = Math.min(radius, WIDEST_POST) + MARGIN;
  const found: number[] = [];
  for (let column = squareOf(x - reach); column <= squareOf(x + reach); column++) {
    for (let row = squareOf(z - reach); row <= squareOf(z + reach); row++)
      found.push(bucketOf(buckets, column, row));
  }
  return found;
}

function squareOf(coordinate: number): number {
  return Math.floor(coordinate / SQUARE) | 0;
}

function bucketOf(buckets: number, column: number, row: number): number {
  const mixed = Math.imul(column, 0x2c1b3c6d) + Math.imul(row, 0x297a2d39);
  return (mixed ^ (mixed >>> 15)) & (buckets - 1);
}
