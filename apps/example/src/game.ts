// The game's own world: one sledge, and lanterns that come and go as entities beside it.
import { addEntity, createWorld, query, removeEntity, type World } from "bitecs";
import {
  type BmxComponents,
  createBmxComponents,
  createBmxContext,
  createBmxSystems,
  type System,
  spawnBmx,
} from "hangtime/vehicles";
import { DT, HILL, HOME, HUMMOCK, SLEDGE, SledderSystem } from "./sledge.ts";

export interface Game {
  readonly world: World;
  readonly components: BmxComponents;
  /** A tag. A lantern's place is in the same Transform as the sledge's. */
  readonly Lantern: object;
  readonly systems: System[];
  readonly sledge: number;
  /** Where something has just happened, for the picture to take. */
  readonly bursts: { x: number; y: number; of: "snow" | "light" }[];
  /** How far the last tick moved the sledge, so that the picture can blend two ticks. */
  moved: { x: number; y: number };
  seconds: number;
  lanterns: number;
}

const CAPACITY = 32;
/** A lantern is taken from this far, and is hung once the sledge is this near (m). */
const REACH = 2.4;
const SIGHT = 90;
/** Three hang past each hummock, each as [x past its top, height over its top] (m). */
const STRING = [
  [4, 1.6],
  [11, 1.8],
  [18, 0],
];
const STRINGS = 18;
export const LANTERNS = STRINGS * STRING.length;

export function createGame(): Game {
  const world = createWorld();
  const components = createBmxComponents(CAPACITY);
  const bursts: Game["bursts"] = [];
  const context = createBmxContext({
    world,
    components,
    ground: HILL,
    emit({ type, x }) {
      if (type === "land") bursts.push({ x, y: HILL.heightAt(x), of: "snow" });
    },
  });
  const systems = createBmxSystems(context, { RiderSystem: SledderSystem });
  const sledge = spawnBmx(context, { x: 1, stats: SLEDGE });
  const game = {
    world,
    components,
    Lantern: {},
    systems,
    sledge,
    bursts,
    moved: { x: 0, y: 0 },
    seconds: 0,
    lanterns: 0,
  };
  systems.push(LanternSystem(game));
  return game;
}

export function stepGame(game: Game, tucked: boolean): void {
  const { Transform, Controls } = game.components;
  const [x, y] = [Transform.x[game.sledge], Transform.y[game.sledge]];
  Controls.throttle[game.sledge] = tucked ? 1 : 0;
  for (const system of game.systems) system(DT);
  game.moved = { x: Transform.x[game.sledge] - x, y: Transform.y[game.sledge] - y };
  game.seconds += DT;
}

export function isHome({ components, sledge }: Game): boolean {
  return components.Transform.x[sledge] >= HOME;
}

/** Hangs lanterns ahead of the sledge, and removes those that it takes or leaves behind. */
function LanternSystem(game: Game): System {
  const { world, Lantern, sledge } = game;
  const { Transform } = game.components;
  const { x, y } = Transform;
  let next = 1;
  return (): void => {
    for (; next <= STRINGS && next * HUMMOCK < x[sledge] + SIGHT; next++) {
      for (const [past, over] of STRING) {
        const lantern = addEntity(world, Transform, Lantern);
        x[lantern] = next * HUMMOCK + past;
        y[lantern] = HILL.heightAt(next * HUMMOCK) + over;
      }
    }
    for (const lantern of query(world, [Lantern])) {
      const taken = Math.hypot(x[lantern] - x[sledge], y[lantern] - y[sledge]) < REACH;
      if (taken) {
        game.lanterns++;
        game.bursts.push({ x: x[lantern], y: y[lantern], of: "light" });
      }
      if (taken || x[lantern] < x[sledge] - SIGHT) removeEntity(world, lantern);
    }
  };
}
