import { Vector3 } from "three";
import { expect, test } from "vitest";
import { createGame } from "./game.ts";
import { boulderAt, createLevel, dunes } from "./level.ts";
import { createView } from "./view.ts";

function play(game, ticks, controls) {
  for (let tick = 0; tick < ticks; tick++)
    game.update(1 / 60, { throttle: 0, steer: 0, drift: 0, ...controls });
}

/** Steers at a place. A heading is a `rotation.y`, which grows to the left. */
function aim(game, { x, z }) {
  const { position, heading } = game.pose();
  const off = heading - Math.atan2(x - position.x, z - position.z);
  return { throttle: Math.cos(off) > 0.8 ? 1 : 0.2, steer: 3 * Math.atan2(Math.sin(off), Math.cos(off)) };
}

test.each([1, -1])("a steer of %d goes that way on the screen, and the model's nose leads", (steer) => {
  const game = createGame({ ...createLevel(), things: [] });
  const { camera, bike, follow } = createView(game);
  play(game, 30, { throttle: 1 });
  follow(game);
  const still = camera.clone();
  play(game, 45, { throttle: 1, steer });
  follow(game);
  expect(steer * bike.position.clone().project(still).x).toBeGreaterThan(0.05);
  play(game, 1, { throttle: 1 });
  const way = new Vector3().copy(game.pose().position).sub(bike.position);
  expect(bike.getWorldDirection(new Vector3()).angleTo(way)).toBeLessThan(0.5);
});

test("every beacon can be gathered, and the rider never sinks", () => {
  const game = createGame();
  let clearance = Infinity;
  for (let tick = 0; tick < 180 * 60 && game.beacons.size > 0; tick++) {
    play(game, 1, aim(game, [...game.beacons][0]));
    const { x, y, z } = game.pose().position;
    clearance = Math.min(clearance, y - dunes(x, z));
  }
  expect(clearance).toBeGreaterThan(0);
  expect(game.beacons.size).toBe(0);
});

test("the bowl holds a rider who drives straight at its side", () => {
  const game = createGame({ ...createLevel(), things: [] });
  play(game, 30 * 60, { throttle: 1 });
  const { x, z } = game.pose().position;
  expect(Math.hypot(x, z)).toBeLessThan(180);
});

test("a boulder that rolls round hits a rider who waits in its way, and is never entered", () => {
  const level = createLevel();
  const [boulder] = level.things;
  const game = createGame({ ...level, heights: level.heights.fill(0), things: [boulder] });
  game.beacons.add(boulder); // So that the clock runs.
  // It parks 25 m ahead, on the boulder's circle.
  for (let tick = 0, last = 0; tick < 280; tick++) {
    const { z } = game.pose().position;
    play(game, 1, { throttle: z + 25 + 50 * (z - last) });
    last = z;
  }
  expect(game.tally.hits).toBe(0);
  for (let tick = 0; tick < 240; tick++) {
    play(game, 1, {});
    const { x, z } = boulderAt(0, game.level.ticks - 1 + game.clock.blend);
    const { position } = game.pose();
    expect(Math.hypot(position.x - x, position.z - z)).toBeGreaterThan(boulder.radius);
  }
  expect(game.tally.hits).toBeGreaterThan(0);
});
