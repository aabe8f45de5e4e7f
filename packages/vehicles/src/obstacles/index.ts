export { createObstacle, OBSTACLE_KINDS, type Obstacle, type ObstacleKind } from "./components.ts";
export type { BumpEvent, ObstacleEvent } from "./events.ts";
export { createObstacles, type Obstacles, type ObstaclesOptions } from "./obstacles.ts";
export {
  initObstacle,
  moveObstacle,
  type ObstaclePlace,
  type ObstacleStart,
  removeObstacle,
  spawnObstacle,
} from "./spawn.ts";
