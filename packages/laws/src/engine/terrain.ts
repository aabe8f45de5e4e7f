import { heightOfLine, type Points } from "../line.ts";
import type { Terrain } from "./adapter.ts";

/** Ground whose height is the sum of two profiles. Each cell is then flat, however it is cut into triangles. */
export interface Profiles {
  /** `[x, y]`, by rising x. */
  ground: Points;
  /** `[z, y]`, by rising z. Two dimensions have none. */
  across?: Points;
  /** Cuts each cell along its other diagonal, as a mirror would. */
  isMirrored?: boolean;
}

export function heightOf({ ground, across }: Profiles, x: number, z = 0): number {
  return heightOfLine(ground, x) + (across ? heightOfLine(across, z) : 0);
}

export function isOver({ ground, across }: Profiles, x: number, z: number): boolean {
  const isPast = (line: Points, at: number): boolean => at < line[0][0] || at > line[line.length - 1][0];
  return !(isPast(ground, x) || (across && isPast(across, z)));
}

export function createTerrain(profiles: Profiles): Terrain {
  const { ground, across = [], isMirrored } = profiles;
  const width = ground.length;
  const triangles = across.slice(1).flatMap((_, row) =>
    ground.slice(1).flatMap((_, column) => {
      const [near, far] = [row * width + column, (row + 1) * width + column];
      return isMirrored
        ? [near, far + 1, near + 1, near, far, far + 1]
        : [near, far, near + 1, near + 1, far, far + 1];
    }),
  );
  return {
    // A copy, so that an adapter may reverse or sort it.
    points: ground.map((point) => [...point]),
    vertices: across.flatMap(([z, rise]) => ground.flatMap(([x, y]) => [x, y + rise, z])),
    triangles,
    heightAt: (x, z) => heightOf(profiles, x, z),
  };
}
