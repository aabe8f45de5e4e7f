// Sea stacks, and the palms on the big ones.
import { createRandom } from "hangtime/sim";
import { type Post, TAU } from "hangtime/vehicles";
import { randomAt, seedAt } from "../../render/noise.ts";
import { createModel } from "../../render/world/model.ts";
import { createNearby } from "../../render/world/nearby.ts";
import type { World } from "../../render/world/world.ts";
import type { Palette } from "./palette.ts";
import { palmFacets, stackFacets } from "./rock-shapes.ts";
import { drawSurf, type Water } from "./water.ts";

type Rock = Record<"x" | "z" | "radius", number>;

export interface Rocks {
  draw(water: Water): void;
  /** The top of any rock in sight that stands at a spot. */
  topAt(x: number, z: number): number;
}

/** A rock of more than this radius is green on top (m). */
const GREEN_FROM = 6;
const SHAPES = 2;
/** Rocks are drawn within this distance (m), no more than this many, and the nearest few with surf. */
const SIGHT = { reach: 900, most: 48, surf: 12 };

export function createRocks(world: World, posts: readonly Post[], palette: Palette): Rocks {
  const random = createRandom(3);
  const nearby = createNearby(
    posts.map(([x, z, radius]) => ({ x, z, radius })),
    SIGHT.reach,
    SIGHT.most,
  );
  const [bare, green] = [false, true].map((isGreen) =>
    Array.from({ length: SHAPES }, () => createModel(world, stackFacets(isGreen, random, palette))),
  );
  const palms = createModel(world, palmFacets(palette));
  let placed: readonly Rock[] = [];

  function place(rock: Rock): void {
    const { x, z, radius } = rock;
    const luck = (salt: number): number => randomAt(seedAt(rock), salt);
    const height = heightOfRock(rock);
    const shapes = radius > GREEN_FROM ? green : bare;
    shapes[Math.floor(SHAPES * luck(1))].add({
      x,
      y: 0,
      z,
      heading: TAU * luck(2),
      scale: [radius, height, radius],
    });
    for (let i = 0; shapes === green && i < 4; i++) {
      const heading = TAU * (luck(3) + i / 4);
      const foot = {
        x: x + 0.2 * radius * Math.sin(heading),
        y: 0.9 * height,
        z: z + 0.2 * radius * Math.cos(heading),
      };
      palms.add({ ...foot, heading, scale: 0.7 + 0.5 * luck(4 + i) });
    }
  }

  function draw(water: Water): void {
    const rocks = nearby(water.camera);
    for (const rock of rocks.slice(0, SIGHT.surf)) drawSurf(water, rock, palette);
    if (rocks === placed) return;
    placed = rocks;
    for (const model of [...bare, ...green, palms]) model.clear();
    rocks.forEach(place);
  }

  return {
    draw,
    topAt: (x, z) =>
      Math.max(
        ...placed.filter((rock) => Math.hypot(rock.x - x, rock.z - z) < rock.radius).map(heightOfRock),
      ),
  };
}

function heightOfRock(rock: Rock): number {
  return rock.radius * (1.1 + 0.7 * randomAt(seedAt(rock), 0)) + 1;
}
