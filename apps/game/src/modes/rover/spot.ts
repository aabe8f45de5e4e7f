export interface Spot {
  x: number;
  z: number;
}

/** Takes a place to the right of a spot that faces `heading`, and ahead of it, into the world (m). */
export function beside({ x, z, heading }: Spot & { heading: number }, right: number, ahead = 0): Spot {
  const [east, north] = [Math.sin(heading), Math.cos(heading)];
  return { x: x + right * north + ahead * east, z: z - right * east + ahead * north };
}
