import { clamp } from "../maths.ts";
import { OBSTACLE_KINDS, type Obstacle } from "./components.ts";
import type { Filing } from "./filing.ts";
import { noticeWrite } from "./follow.ts";
import type { Leg } from "./leg.ts";
import { addThing, type Surroundings } from "./near.ts";
import { gather, NONE, SLACK } from "./tree.ts";

/**
 * Adds the entities that are within the leg's reach to what is near. The tree's boxes and its order depend on its
 * history, so what it finds is tested exactly, and put in order of place.
 */
export function findEntities(filing: Filing, around: Surroundings): void {
  const { Obstacle } = filing.components;
  const { y, up } = filing.places;
  const { tree } = filing.index;
  const { found } = tree;
  let kept = 0;
  for (let i = 0, count = gather(tree, around.leg); i < count; i++) {
    const entity = found[i];
    noticeWrite(filing, entity);
    if (Obstacle.taken[entity] !== 0 || !isInReach(filing, entity, around.leg)) continue;
    let at = kept++;
    for (; at > 0 && comesAfter(Obstacle, found[at - 1], entity); at--) found[at] = found[at - 1];
    found[at] = entity;
  }
  for (let i = 0; i < kept; i++) {
    const entity = found[i];
    const thing = addThing(around);
    thing.kind = OBSTACLE_KINDS[Obstacle.kind[entity] - 1];
    thing.entity = entity;
    thing.id = NONE;
    thing.x = Obstacle.toX[entity];
    thing.y = Obstacle.onGround[entity] === 1 && y[entity] === 0 ? Number.NaN : y[entity] * up;
    thing.z = Obstacle.toZ[entity];
    thing.radius = filing.filed[3 * entity + 2];
    thing.height = Obstacle.height[entity];
    thing.moveX = thing.x - Obstacle.fromX[entity];
    thing.moveZ = thing.z - Obstacle.fromZ[entity];
  }
}

function isInReach({ components: { Obstacle }, filed }: Filing, entity: number, leg: Leg): boolean {
  const x = Obstacle.toX[entity];
  const z = Obstacle.toZ[entity];
  const moved = Math.abs(x - Obstacle.fromX[entity]) + Math.abs(z - Obstacle.fromZ[entity]);
  const reach = leg.reach + filed[3 * entity + 2] + moved + SLACK / 2;
  const along = clamp((x - leg.x) * leg.dirX + (z - leg.z) * leg.dirZ, 0, leg.length);
  const dx = x - leg.x - along * leg.dirX;
  const dz = z - leg.z - along * leg.dirZ;
  return dx * dx + dz * dz <= reach * reach;
}

function comesAfter({ toX, toZ, radius }: Obstacle, one: number, other: number): boolean {
  return (toX[one] - toX[other] || toZ[one] - toZ[other] || radius[one] - radius[other] || one - other) > 0;
}
