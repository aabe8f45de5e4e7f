// The obstacles that are entities, and may change at any tick. A site reaches them through this object alone, so a
// game that makes none bundles none of this.

import { $internal, type World } from "bitecs";
import type { BmxComponents } from "../bmx/components.ts";
import { type BmxContacts, createBmxContacts } from "../bmx/contacts.ts";
import type { Ground } from "../bmx/ground.ts";
import { checkNames } from "../checks.ts";
import type { Transform } from "../components.ts";
import { stateOf } from "../fleet.ts";
import type { Frame } from "../frame/frame.ts";
import { createObstacle, type Obstacle, type ObstacleComponents } from "./components.ts";
import { createFiling, type Filing } from "./filing.ts";
import { findEntities } from "./find.ts";
import { lookForWrites, moveWatched, refile } from "./follow.ts";
import { isInPlay, listenerTo } from "./listen.ts";
import type { Surroundings } from "./near.ts";
import { placesOf } from "./places.ts";

export interface Obstacles {
  readonly components: ObstacleComponents;
  readonly world?: World;
  readonly frame?: Frame;
  /** Files them all again. Call it after you have written saved columns back. A simulation does so by itself. */
  restored(): void;

  // The rest is working space.
  readonly filing: Filing;
  /** How many steps they have taken. */
  step: number;
  /** Each site calls this once a step, before it searches. */
  follow(around: Surroundings, dt: number): void;
  find(around: Surroundings): void;
  /** Makes sure that the world tells of what is added and removed. */
  listen(): void;
  forBmx(components: BmxComponents, ground: Ground): BmxContacts;
}

export interface ObstaclesOptions {
  /** The vehicles' components will do. With no `Obstacle`, one is made as large as the Transform. */
  components: { Transform: Transform; Obstacle?: Obstacle };
  /** Left out by a host with no ECS. */
  world?: World;
  /** The host's axes and units, as its vehicles are given them. */
  frame?: Frame;
}

export function createObstacles(options: ObstaclesOptions): Obstacles {
  checkNames(options, ["components", "world", "frame"], "an option");
  const { world, frame } = options;
  if (!options.components?.Transform?.x)
    throw new TypeError("Give components with a Transform, such as those of the vehicles.");
  const { Transform, Obstacle = createObstacle(Transform.x.length - 1) } = options.components;
  if (world !== undefined && !($internal in Object(world)))
    throw new TypeError("Give world from bitecs's createWorld(), or with no ECS leave it out.");
  const components = { Transform, Obstacle };
  const filing = createFiling(components, placesOf(Transform, frame));
  let turn = 0;
  const obstacles: Obstacles = {
    components,
    world,
    frame,
    restored(): void {
      obstacles.listen();
      refile(filing, (entity) => !world || isInPlay(world, entity, Obstacle));
    },
    filing,
    step: 0,
    follow(around: Surroundings, dt: number): void {
      // Of the sites that share them, the first to come round again begins the next step.
      if (around.step === obstacles.step) {
        obstacles.listen();
        turn = lookForWrites(filing, turn);
        moveWatched(filing, dt);
        obstacles.step++;
      }
      around.step = obstacles.step;
    },
    find: (around: Surroundings): void => findEntities(filing, around),
    listen: world ? listenerTo(world, filing) : (): void => {},
    forBmx: (bikes: BmxComponents, ground: Ground): BmxContacts =>
      createBmxContacts(bikes, ground, obstacles),
  };
  obstacles.restored();
  if (world)
    stateOf(world).push({
      name: "Obstacles",
      components: {
        ...components,
        ...(filing.places.store !== Transform && { ObstaclePlace: filing.places.store }),
      },
      blocks: [],
      restored: obstacles.restored,
    });
  return obstacles;
}
