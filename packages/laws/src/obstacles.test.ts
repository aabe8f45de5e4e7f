import { removeEntity } from "bitecs";
import fc from "fast-check";
import { createSimulation, hash, restore, snapshot, step } from "hangtime/sim";
import * as vehicles from "hangtime/vehicles";
import { describe, expect, test } from "vitest";

const lib = { ...vehicles };
const between = (min, max) => fc.integer({ min: 10 * min, max: 10 * max }).map((n) => n / 10);
const fields = fc.record({
  kind: fc.constantFrom(...lib.OBSTACLE_KINDS),
  x: between(0, 14),
  z: between(-3, 3),
  radius: between(0.3, 2),
  speed: between(0, 20),
});
const layouts = fc.uniqueArray(fields, { selector: ({ x }) => x, minLength: 8, maxLength: 30 });

/** Two vehicles drive into obstacles, of which every other one sways. */
function createGame(kind, layout) {
  const simulation = createSimulation({ dt: 1 / 30 });
  const { world, emit } = simulation;
  const components = { ...lib[`create${kind}Components`](50), Obstacle: lib.createObstacle(50) };
  const { Transform, Controls, Obstacle } = components;
  const obstacles = lib.createObstacles({ world, components });
  const context = lib[`create${kind}Context`]({ world, components, obstacles, terrain: () => 0, emit });
  const stats = { Bmx: { ...lib.BMX_METRES, bumps: 1 }, Rover: { bumps: 1, craterStallSeconds: 0.1 } }[kind];
  const heading = kind === "Bmx" ? {} : { heading: 1.5 };
  const riders = [-4, -9].map((x) => lib[`spawn${kind}`](context, { x, speed: -2 * x, stats, ...heading }));
  for (const rider of riders) Controls.throttle[rider] = 1;
  const things = layout.map((each) => lib.spawnObstacle(obstacles, each));
  function sway() {
    for (const thing of things) {
      if (Obstacle.kind[thing] !== 0 && Obstacle.speed[thing] > 10)
        Transform.x[thing] += simulation.tick % 20 < 10 ? 0.3 : -0.3;
    }
  }
  // What it writes is still to be followed when a snapshot is taken.
  simulation.systems.push(...lib[`create${kind}Systems`](context), sway);
  return {
    simulation,
    obstacles,
    things,
    poses: () => riders.flatMap((rider) => Object.values(Transform).map((column) => column[rider])),
  };
}

function run({ simulation }, ticks) {
  return Array.from({ length: ticks }, () => {
    step(simulation);
    return [...simulation.events];
  }).flat();
}

describe.each(["Bmx", "Rover", "Hover"])("%s among obstacles", (kind) => {
  test("the order in which they were added changes nothing", () => {
    const isMoot = (layout) => {
      const games = [layout, layout.toReversed()].map((each) => createGame(kind, each));
      const [one, other] = games.map((game) => run(game, 45).map(({ other, ...event }) => event));
      expect(other).toEqual(one);
      expect(games[1].poses()).toEqual(games[0].poses());
    };
    fc.assert(fc.property(layouts, isMoot), { seed: 1, numRuns: 25 });
  });

  test("a restore undoes adding, moving and removing, in that simulation or a new one", () => {
    const isExact = (layout, ticks) => {
      const game = createGame(kind, layout);
      run(game, ticks);
      removeEntity(game.simulation.world, game.things[0]);
      const saved = snapshot(game.simulation);
      const expected = [run(game, 30), hash(game.simulation)];
      for (const thing of game.things.slice(1, 4)) removeEntity(game.simulation.world, thing);
      lib.moveObstacle(game.obstacles, game.things[5], { x: -5 });
      for (const x of [-3, -2, -1, 0, 1, 2])
        lib.spawnObstacle(game.obstacles, { kind: "post", x, radius: 1 });
      run(game, 3);
      for (const each of [game, createGame(kind, layout)]) {
        restore(each.simulation, saved);
        expect([run(each, 30), hash(each.simulation)]).toEqual(expected);
      }
    };
    fc.assert(fc.property(layouts, fc.nat(25), isExact), { seed: 1, numRuns: 15 });
  });
});
