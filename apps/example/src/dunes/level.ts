// The game's own level, which knows nothing of Hangtime: a height map and things on it, in three.js's axes.

export const TICK = 1 / 60; // s
export const GRID = { columns: 161, spacing: 2.5, x: -200, z: -200 }; // m
const BOULDER_SPEED = 14; // m/s

export interface Thing {
  kind: "boulder" | "can";
  x: number;
  z: number;
  radius: number;
}

export interface Level {
  heights: Float32Array;
  /** Each is where it starts. */
  things: Thing[];
  ticks: number;
}

/** Dunes in a bowl, whose sides turn a rider back. */
export function dunes(x: number, z: number): number {
  const side = Math.max(0, Math.hypot(x, z) - 140);
  const rim = 48 + 7 * Math.sin(x / 17) * Math.sin(z / 21);
  const swell = 2.2 * Math.sin(z / 13 + 1.5 * Math.sin(x / 31)) + 2.5 * Math.sin(x / 23 + z / 47);
  return swell + rim * Math.tanh((side * side) / 1200);
}

const around = (radius: number, angle: number) => ({
  x: radius * Math.sin(angle),
  z: radius * Math.cos(angle),
});

/** Each boulder circles the middle, the other way from its neighbours. */
export function boulderAt(n: number, ticks: number): { x: number; z: number } {
  const orbit = 25 + 9 * n;
  return around(orbit, 2.1 * n + ((n % 2 ? 1 : -1) * BOULDER_SPEED * ticks * TICK) / orbit);
}

/** Moves the level on by a tick, and gives each boulder's number and new place. */
export function* rollBoulders(level: Level) {
  level.ticks++;
  for (const [n, { kind }] of level.things.entries())
    if (kind === "boulder") yield [n, boulderAt(n, level.ticks)] as const;
}

export function createLevel(): Level {
  const { columns, spacing, x, z } = GRID;
  const heights = Float32Array.from({ length: columns * columns }, (_, at) =>
    dunes(x + (at % columns) * spacing, z + Math.floor(at / columns) * spacing),
  );
  const things: Thing[] = [];
  for (let n = 0; n < 12; n++) things.push({ kind: "boulder", radius: 3 + (n % 3), ...boulderAt(n, 0) });
  for (let n = 0; n < 10; n++)
    things.push({ kind: "can", radius: 2, ...around(40 + 9 * n, Math.PI + 2.4 * n) });
  return { heights, things, ticks: 0 };
}
