// The game's own world, which knows nothing of Hangtime. It is seen from above, in metres, with z down the screen.
import { createWorld, type World } from "bitecs";

/** The highest entity id. */
export const CAPACITY = 8;
export const HALF = 30; // m
export const ROUTE = {
  halfWidth: HALF,
  minZ: -HALF,
  maxZ: HALF,
  boulders: [
    [-13, -13, 3],
    [13, 13, 3],
    [15, -11, 2],
    [-15, 11, 2],
  ],
};
const stats = { bumps: 1, accel: 16, turnRate: 2.6, pickupRadius: 2.6 };
export const STARTS = [
  { x: -22, z: 1, heading: Math.PI / 2, stats },
  { x: 22, z: -1, heading: -Math.PI / 2, stats },
];
export const MATCH = { match: "duel", players: [0, 1], neutral: { throttle: 0, steer: 0 } };

export interface Arena {
  world: World;
  Body: { x: Float32Array; z: Float32Array; angle: Float32Array };
  /** By seat. It is the game's only state of its own. */
  scores: Uint32Array;
}

export type Input = typeof MATCH.neutral;

/** A player's hands, and their end of the network. */
export interface Link {
  me: number;
  lastTick?: number;
  readInput(): Input;
  send(to: number, bytes: Uint8Array): void;
}

export function createArena(): Arena {
  const column = () => new Float32Array(CAPACITY + 1);
  return {
    world: createWorld(),
    Body: { x: column(), z: column(), angle: column() },
    scores: new Uint32Array(2),
  };
}

/** Scores the can, and says where the next one is. Whole numbers give the same place on every machine. */
export function score({ scores }: Arena, seat: number): { kind: "can"; x: number; z: number } {
  scores[seat]++;
  const taken = scores[0] + scores[1];
  return { kind: "can", x: ((taken * 29) % 47) - 23, z: ((taken * taken * 17 + 30) % 47) - 23 };
}

/** Drives at the can, in steps as coarse as a keyboard's. */
export function chase({ Body }: Arena, rover: number, can: number): Input {
  const off = Math.atan2(Body.z[can] - Body.z[rover], Body.x[can] - Body.x[rover]) - Body.angle[rover];
  return Math.cos(off) > 0.98
    ? { throttle: 1, steer: 0 }
    : { throttle: 0.5, steer: Math.sin(off) > 0 ? 1 : -1 };
}
