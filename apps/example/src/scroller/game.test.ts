import { hasComponent, query } from "bitecs";
import { expect, test } from "vitest";
import { createGame, FULL_LIGHT } from "./game.ts";
import { hills } from "./scene.ts";

const slopeAt = (x) => Math.atan((hills(x + 1) - hills(x - 1)) / 2);

/** Pedals, and in the air turns to meet the ground ahead. */
function rideWell({ Body, bike, update }, seconds = 1 / 60) {
  const isHigh = Body.y[bike] < hills(Body.x[bike]) - 3;
  update(seconds, { throttle: isHigh ? slopeAt(Body.x[bike] + 100) - Body.angle[bike] : 1, hop: 0 });
}

test("the rider goes right without end, flies, and never sinks", () => {
  const game = createGame();
  const { world, Body, Lantern, bike, tally } = game;
  const depths = [];
  for (let frame = 0; frame < 3 * 60 * 60; frame++) {
    tally.light = FULL_LIGHT;
    rideWell(game);
    depths.push(Body.y[bike] - hills(Body.x[bike]));
  }
  expect(Body.x[bike]).toBeGreaterThan(80_000);
  expect(Math.max(...depths)).toBeLessThan(0.5);
  expect(Math.min(...depths)).toBeLessThan(-56); // The rider's own height.
  // Many more lanterns than the stores have rows.
  expect(tally.lanterns).toBeGreaterThan(200);
  expect(query(world, [Lantern, Body]).length).toBeGreaterThan(5);
  expect(hasComponent(world, bike, Body)).toBe(true);
});

test("on the ground the bike is drawn along the slope, and moves in every frame at 144 Hz", () => {
  const game = createGame();
  for (let frame = 0; frame < 10; frame++) rideWell(game);
  // The start is downhill, which on a canvas is clockwise.
  expect(game.pose().angle).toBeGreaterThan(0.2);
  for (let frame = 0; frame < 144; frame++) {
    const before = game.pose().position.x;
    rideWell(game, 1 / 144);
    const { position, angle } = game.pose();
    expect(position.x).toBeGreaterThan(before);
    expect(angle).toBeCloseTo(slopeAt(position.x), 2);
  }
});

test("lanterns keep a good rider's light, and an idle one's goes out", () => {
  const [good, idle] = [createGame(), createGame()];
  for (let frame = 0; frame < 25 * 60; frame++) {
    rideWell(good);
    idle.update(1 / 60, { throttle: -1, hop: 0 });
  }
  expect([good.tally.light > 0, idle.tally.light]).toEqual([true, 0]);
});
