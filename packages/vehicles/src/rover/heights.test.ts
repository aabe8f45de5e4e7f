import { expect, test } from "vitest";
import { host } from "../host.test-helper.ts";

/** Drives up the route at 15 m/s, with a hop at the start or none. A hop peaks 1.82 m up, 22.5 m on. */
function drive(route, hop) {
  const game = host("Rover", { terrain: { route } });
  const rover = game.spawn({ speed: 15 });
  game.Controls.hop[rover] = hop;
  game.run(240);
  return { z: game.Transform.z[rover], cans: game.events.flatMap((event) => event.id ?? []) };
}

test("a can that hangs is taken within a sphere, and any other from any height", () => {
  const cans = [3.9, 5.7, 5.9].map((y) => [0, 22.5, y]).concat([[0, 22.5]]);
  expect(drive({ cans }, 0).cans.sort()).toEqual([0, 3]);
  expect(drive({ cans }, 1).cans.sort()).toEqual([0, 1, 3]);
});

test("a hop clears a boulder that is lower than it, and meets one that is higher", () => {
  expect(drive({ boulders: [[0, 22.5, 1, 1.7]] }, 1).z).toBeCloseTo(60);
  expect(drive({ boulders: [[0, 22.5, 1, 1.9]] }, 1).z).toBeCloseTo(19.6);
});
