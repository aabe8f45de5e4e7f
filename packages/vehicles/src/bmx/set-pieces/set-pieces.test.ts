// Places that generated trials seldom reach. What holds in general is in the laws.
import { expect, test } from "vitest";
import { host } from "../../host.test-helper.ts";
import {
  BMX_AIR,
  createGround,
  createGroundWith,
  findSetPieceFault,
  forecastFlight,
  predictTouchdown,
  setAirborne,
} from "../../index.ts";

const level = (from, to, y = 0) => [
  [from, y],
  [to, y],
];
const FLAT = level(-1000, 1000);
const COASTING = { drag: 0, minSpeed: 0 };

function coasting(points, layout, start, stats = COASTING) {
  const game = host("Bmx", { terrain: { ground: createGroundWith(points, layout) } });
  const bike = game.spawn({ ...start, stats });
  game.Controls.throttle[bike] = game.Controls.hop[bike] = 0;
  return {
    ...game,
    bike,
    types: () => game.events.map(({ type, hazard }) => hazard ?? type),
    fling({ x, y, vx, vy }) {
      [game.Transform.x[bike], game.Transform.y[bike], game.Bmx.vx[bike], game.Bmx.vy[bike]] = [x, y, vx, vy];
      setAirborne(game.Airborne, bike, true, game.world);
    },
  };
}

test("a bike goes once round a loop whose way in is cut by the ground's own edge", () => {
  const ground = [
    [-100, 0],
    [10 + 5e-7, 0, 10],
    [100, -0.001],
  ];
  const game = coasting(ground, { loops: [[0, 20]] }, { x: -1, speed: 600 });
  game.run(60);
  expect(game.types()).toEqual(["loop"]);
});

test("a bike that stops on the way down a loop rolls on", () => {
  const game = coasting(FLAT, { loops: [[0, 50]] }, { x: -1, speed: 500 });
  while (game.Transform.pitch[game.bike] < 5) game.run(1);
  for (let tick = 0; tick < 10; tick++) {
    game.Bmx.speed[game.bike] = 0;
    game.run(1);
  }
  game.run(120);
  expect(game.types()).toEqual(["loop"]);
});

test("a bike that stalls on the rise out of a loop gains no height that it has not paid for", () => {
  const game = coasting(
    [
      [-100, -100],
      [100, 100],
    ],
    { loops: [[0, 50]] },
    { x: 0, speed: 500 },
  );
  while (game.Transform.pitch[game.bike] < 6) game.run(1);
  const y = game.Transform.y[game.bike];
  game.Bmx.speed[game.bike] = 20;
  game.run(120);
  expect(game.types()).toEqual(["loop"]);
  expect(game.events[0].type).toBe("crash");
  expect(game.Transform.y[game.bike]).toBeCloseTo(y + (20 * 20) / (2 * 620), 6);
});

test("a bike at rest on a sloping deck's start falls off it", () => {
  const game = coasting(
    FLAT,
    {
      decks: [
        {
          points: [
            [0, 50],
            [100, 60],
          ],
        },
      ],
    },
    { x: 0, speed: 0 },
  );
  [game.Transform.y[game.bike], game.Bmx.onDeck[game.bike]] = [50, 1];
  game.run(60);
  expect([game.types(), game.Transform.y[game.bike]]).toEqual([["launch", "land"], 0]);
});

test.each([1, -1])("going %i, a crest in a deck launches a bike once", (way) => {
  const points = [
    [-500, 50],
    [0, 100, 0],
    [500, 50],
  ];
  const game = coasting(FLAT, { decks: [{ points }] }, { x: -10 * way, speed: 300 * way });
  [game.Transform.y[game.bike], game.Bmx.onDeck[game.bike]] = [99, 1];
  game.run(30);
  expect(game.types()).toEqual(["launch", "land"]);
  expect(game.events[1].x * way).toBeGreaterThan(40);
});

test("two updraughts that touch do not hold up a bike that falls between them", () => {
  const game = coasting(
    FLAT,
    {
      winds: [
        [-9, 0, 0, 2000],
        [0, 9, 0, 2000],
      ],
    },
    { speed: 0 },
  );
  game.fling({ x: 0, y: 10, vx: 0, vy: 0 });
  game.run(60);
  expect(game.types()).toEqual(["land"]);
});

test("a wind that turns a bike round drops it where the forecast says, against the gap's near face", () => {
  const game = coasting(FLAT, { gaps: [[0, 500]], winds: [[0, 500, -2000, 0]] }, { x: -1, speed: 400 });
  game.run(1);
  const forecast = predictTouchdown(game.context.components, game.bike, game.context.ground, 1 / 60);
  game.run(60);
  expect(forecast).toMatchObject({ x: 0, hazard: "gap" });
  expect(game.events[1]).toMatchObject({ x: 0, hazard: "gap" });
  expect(game.Transform.y[game.bike]).toBeCloseTo(forecast.y, 9);
});

test("a forecast of a flight of years in wind is still made", () => {
  const game = coasting(FLAT, { winds: [[-1e9, 1e9, 0, 2000]] }, { speed: 0 }, { gravity: 0.01 });
  game.fling({ x: 0, y: 0, vx: 0, vy: 1e6 });
  const { seconds } = predictTouchdown(game.context.components, game.bike, game.context.ground);
  expect(seconds / (2e6 / 0.001)).toBeCloseTo(1, 0);
});

test("a forecast from a lip flies, and leaves the bike as it was, even if it throws", () => {
  const game = coasting(FLAT, { gaps: [[0, 5000]], winds: [[0, 9, 0, 0]] }, { x: -50, speed: 100 });
  game.run(1);
  const { components, ground } = game.context;
  const before = structuredClone(components);
  const forecast = (dt) => forecastFlight(components, game.bike, ground, { x: 0, y: 0, vx: 100, vy: 0 }, dt);
  expect(forecast()).toMatchObject({ hazard: "gap", seconds: expect.closeTo(Math.sqrt(640 / 620), 9) });
  expect(() => forecast(0)).toThrow(/dt is 0/);
  expect(components).toEqual(before);
});

test("a crouch does not outlast a crash", () => {
  const game = coasting(FLAT, { gaps: [[0.1, 500]] }, { x: -100, speed: 100 }, BMX_AIR);
  game.Controls.hop[game.bike] = 1;
  game.run(12);
  game.fling({ x: 0, y: 0.01, vx: 0, vy: -10 });
  game.Transform.pitch[game.bike] = 2;
  game.run(2);
  game.Controls.hop[game.bike] = 0;
  game.run(90);
  expect(game.types().slice(0, 2)).toEqual(["crash", "launch"]);
  expect(game.types()).not.toContain("pop");
});

test("a stroke over a sharp crest never sends a bike backward", () => {
  const stats = { ...COASTING, pump: 1e6, pumpLimit: 1e6 };
  const game = coasting(
    [
      [-100, -10],
      [0, 0],
      [100, -10],
    ],
    {},
    { x: 0, speed: 5 },
    stats,
  );
  game.Controls.hop[game.bike] = 1;
  game.run(1);
  expect(game.Bmx.speed[game.bike]).toBeCloseTo(0, 6);
});

test.each([
  [{ gaps: [[5, 5]] }, "gaps.0: give [from, to], with from before to."],
  [{ mud: [[0, 10]], walls: [[9, 5]] }, "walls.0: it overlaps mud[0]."],
  [
    {
      winds: [
        [0, 10, 0, 0],
        [9, 20, 0, 0],
      ],
    },
    "winds.1: it overlaps winds[0].",
  ],
  [
    {
      decks: [
        {
          points: [
            [0, 10],
            [10, -10],
          ],
        },
      ],
    },
    "decks.0: it meets the ground near x = 10; raise it.",
  ],
  [
    { decks: [{ points: level(0, 10, 5), ice: [[5, 11]] }] },
    "decks.0.ice.0: it is not within the deck, from 0 to 10.",
  ],
  [
    { decks: [{ points: level(0, 99, 30) }], walls: [[50, 40]] },
    "decks.0: it passes through walls[0]; raise it.",
  ],
  [
    { decks: Array.from({ length: 17 }, (_, i) => ({ points: level(i, 99, 10 + i) })) },
    "decks.16: at most 16 decks may pass over one place.",
  ],
  [{ ramps: [] }, '"ramps" is not a kind of set piece'],
])("%j is refused", (layout, message) => {
  expect(() => createGroundWith(FLAT, layout)).toThrow(message);
});

test("any number of decks may pass under one long one, and over a wall", () => {
  const decks = Array.from({ length: 100 }, (_, i) => ({ points: level(i, i + 1, 50) }));
  const layout = { decks: [{ points: level(0, 100, 90) }, ...decks], walls: [[50, 40]] };
  expect(findSetPieceFault(createGround(FLAT), layout)).toBeUndefined();
});
