import { addComponents, hasComponent, Prefab, removeEntity } from "bitecs";
import { checkFinite, checkNames } from "../checks.ts";
import { type Column, clearEntity } from "../columns.ts";
import { POSE } from "../components.ts";
import { addWith } from "../context.ts";
import { write } from "../view.ts";
import { OBSTACLE_KINDS, type ObstacleKind } from "./components.ts";
import { drop, enter, SETTLING, watch } from "./filing.ts";
import type { Obstacles } from "./obstacles.ts";
import { xOf, zOf } from "./places.ts";
import { NONE } from "./tree.ts";

/** m. What is left out stays as it was. */
export interface ObstaclePlace {
  x?: number;
  /** The foot of a solid or a pad, or the middle of a can. With none, it is on the ground wherever it goes. */
  y?: number;
  z?: number;
  radius?: number;
}

export interface ObstacleStart extends ObstaclePlace {
  kind: ObstacleKind;
  /** Of a solid, or of a pad's reach over and under its y (m). A post has no top, and the others' is their radius. */
  height?: number;
  /** A pad raises a vehicle's forward and upward speeds to these (m/s). */
  speed?: number;
  lift?: number;
  /** Its Transform is read in every step, so it may be written directly among any number of obstacles. */
  moving?: boolean;
  /** A faster move is a jump, which sweeps nothing on the way (m/s). */
  topSpeed?: number;
}

const PLACE = ["x", "y", "z", "radius"];
/** m/s. */
const USUAL_TOP_SPEED = 300;

/** Adds an obstacle to the world, and returns its entity. */
export function spawnObstacle(obstacles: Obstacles, start: ObstacleStart): number {
  const { world } = checked(obstacles);
  if (!world)
    throw new TypeError("These obstacles have no world. With no ECS, call initObstacle on an index.");
  return addWith(world, (entity) => initObstacle(obstacles, entity, start));
}

/** Makes an obstacle of an entity, or of an index. It is there at once. */
export function initObstacle(obstacles: Obstacles, entity: number, start: ObstacleStart): void {
  const { components, filing, world } = checked(obstacles);
  const { Transform, Obstacle } = components;
  checkNames(
    start,
    ["kind", ...PLACE, "height", "speed", "lift", "moving", "topSpeed"],
    "part of an obstacle",
  );
  const {
    kind,
    x = 0,
    y = 0,
    z = 0,
    radius = 0,
    speed = 0,
    lift = 0,
    topSpeed = USUAL_TOP_SPEED / filing.places.metres,
  } = start;
  const { height = kind === "post" ? Infinity : radius } = start;
  checkNames({ [kind]: 0 }, OBSTACLE_KINDS, "a kind of obstacle");
  checkFinite(`A ${kind}'s`, { x, y, z, radius, speed, lift });
  checkSizes(kind, kind === "can", { radius, height });
  checkSizes(kind, true, { speed, lift, topSpeed });
  obstacles.listen();
  clearEntity(
    entity,
    Obstacle,
    POSE.map((field) => Transform[field]),
  );
  const { places } = filing;
  writePlace(obstacles, entity, { x, y, z, radius });
  Obstacle.fromX[entity] = Obstacle.toX[entity] = xOf(places, entity);
  Obstacle.fromZ[entity] = Obstacle.toZ[entity] = zOf(places, entity);
  Obstacle.kind[entity] = OBSTACLE_KINDS.indexOf(kind) + 1;
  Obstacle.height[entity] = height * places.metres;
  Obstacle.onGround[entity] = start.y === undefined ? 1 : 0;
  Obstacle.speed[entity] = speed * places.metres;
  Obstacle.lift[entity] = lift * places.metres;
  Obstacle.moving[entity] = start.moving ? 1 : 0;
  Obstacle.topSpeed[entity] = topSpeed * places.metres;
  if (!(world && hasComponent(world, entity, Prefab))) enter(filing, entity);
  if (world) addComponents(world, entity, places.store, Transform, Obstacle);
}

/** Gives an obstacle a new place or size. It goes there in the next step, and pushes what is in its way. */
export function moveObstacle(obstacles: Obstacles, entity: number, place: ObstaclePlace): void {
  const kind = kindOf(checked(obstacles), entity);
  checkNames(place, PLACE, "part of an obstacle's place");
  const { x = 0, y = 0, z = 0, radius = 1 } = place;
  checkFinite("An obstacle's", { x, y, z, radius });
  checkSizes(kind, kind === "can", { radius });
  writePlace(obstacles, entity, place);
  if (place.y !== undefined) obstacles.components.Obstacle.onGround[entity] = 0;
  watch(obstacles.filing, entity, SETTLING);
}

function writePlace(
  { components, filing: { places } }: Obstacles,
  entity: number,
  { x, y, z, radius }: ObstaclePlace,
): void {
  if (x !== undefined) write(places.x as Column, entity, x * places.givenSize);
  if (y !== undefined) write(places.y as Column, entity, y * places.givenUp + 0);
  if (z !== undefined) write(places.z as Column, entity, z * places.givenSize);
  if (radius !== undefined) components.Obstacle.radius[entity] = radius * places.metres;
}

/** Removes an obstacle. In a world this is `removeEntity`. */
export function removeObstacle(obstacles: Obstacles, entity: number): void {
  const { world, filing, components } = checked(obstacles);
  kindOf(obstacles, entity);
  if (world) removeEntity(world, entity);
  drop(filing, entity);
  components.Obstacle.kind[entity] = 0;
}

function checked(obstacles: Obstacles): Obstacles {
  if (!obstacles?.filing) throw new TypeError("Give the obstacles that createObstacles returns.");
  return obstacles;
}

function kindOf(obstacles: Obstacles, entity: number): ObstacleKind {
  obstacles.listen();
  const kind = OBSTACLE_KINDS[obstacles.components.Obstacle.kind[entity] - 1];
  if (!kind || obstacles.filing.slots[entity] === NONE)
    throw new RangeError(`Entity ${entity} is not an obstacle.`);
  return kind;
}

function checkSizes(kind: ObstacleKind, mayBeZero: boolean, sizes: Record<string, number>): void {
  for (const name in sizes) {
    if (!(sizes[name] > 0 || (mayBeZero && sizes[name] === 0)))
      throw new RangeError(
        `A ${kind}'s ${name} is ${sizes[name]}. Give one ${mayBeZero ? "from" : "above"} 0.`,
      );
  }
}
