// Once a step, the obstacles catch up with what the host has done to them.

import { checkFinite } from "../checks.ts";
import { OBSTACLE_KINDS } from "./components.ts";
import { admit, drop, type Filing, file, hasStrayed, SETTLING, UNWATCHED, WRITTEN, watch } from "./filing.ts";
import { xOf, zOf } from "./places.ts";
import { NONE } from "./tree.ts";

/** How many obstacles a step compares with their Transforms, besides those that are known to move. */
export const MOST_COMPARED = 256;

/** Compares the next few obstacles with their Transforms, starting from `turn`. Returns the next turn. */
export function lookForWrites(filing: Filing, turn: number): number {
  const { members } = filing;
  let at = turn;
  for (let left = Math.min(members.length, MOST_COMPARED); left > 0; left--) {
    if (at >= members.length) at = 0;
    noticeWrite(filing, members[at++]);
  }
  return at;
}

/** Among few obstacles a write is found before it matters. Among more it may have been missed for a while. */
export function noticeWrite(filing: Filing, entity: number): void {
  if (!hasStrayed(filing, entity) || filing.watches[entity] !== UNWATCHED) return;
  watch(filing, entity, WRITTEN);
  if (filing.members.length > MOST_COMPARED)
    throw new Error(
      `The place or radius of obstacle ${entity} was written directly. Among more than ${MOST_COMPARED} obstacles ` +
        "that is not seen at once. Call moveObstacle, or spawn it with moving: true.",
    );
}

/** Makes this step's move of each obstacle that may have one. */
export function moveWatched(filing: Filing, dt: number): void {
  const { watched, watches, slots } = filing;
  for (let i = watched.length - 1; i >= 0; i--) {
    const entity = watched[i];
    if (slots[entity] !== NONE) {
      move(filing, entity, dt);
      if (watches[entity] === WRITTEN || mayMove(filing, entity)) continue;
    }
    watches[entity] = UNWATCHED;
    watched[i] = watched[watched.length - 1];
    watched.pop();
  }
}

/** Files every obstacle again, after their columns have been written over. */
export function refile(filing: Filing, isInPlay: (entity: number) => boolean): void {
  const { kind } = filing.components.Obstacle;
  for (let entity = 0; entity < kind.length; entity++) {
    if (kind[entity] === 0 || !isInPlay(entity)) {
      drop(filing, entity);
      continue;
    }
    admit(filing, entity);
    file(filing, entity);
    if (mayMove(filing, entity) || hasStrayed(filing, entity)) watch(filing, entity, SETTLING);
  }
}

function mayMove({ components: { Obstacle } }: Filing, entity: number): boolean {
  const { moving, fromX, fromZ, toX, toZ } = Obstacle;
  return moving[entity] !== 0 || fromX[entity] !== toX[entity] || fromZ[entity] !== toZ[entity];
}

function move(filing: Filing, entity: number, dt: number): void {
  const { Obstacle } = filing.components;
  const x = xOf(filing.places, entity);
  const z = zOf(filing.places, entity);
  if (!(Number.isFinite(x + z + Obstacle.radius[entity]) && Obstacle.kind[entity] - 1 in OBSTACLE_KINDS))
    refuse(filing, entity);
  const dx = x - Obstacle.toX[entity];
  const dz = z - Obstacle.toZ[entity];
  const isJump = Math.sqrt(dx * dx + dz * dz) > Obstacle.topSpeed[entity] * dt;
  Obstacle.fromX[entity] = isJump ? x : Obstacle.toX[entity];
  Obstacle.fromZ[entity] = isJump ? z : Obstacle.toZ[entity];
  Obstacle.toX[entity] = x;
  Obstacle.toZ[entity] = z;
  file(filing, entity);
}

function refuse({ components: { Obstacle }, places }: Filing, entity: number): never {
  checkFinite(`Obstacle ${entity}'s`, {
    x: places.x[entity],
    z: places.z[entity],
    radius: Obstacle.radius[entity],
  });
  throw new RangeError(`Entity ${entity} has Obstacle, but is of no kind. Call initObstacle on it.`);
}
