import fc from "fast-check";
import { describe, expect, test } from "vitest";
import { lib } from "../host.test-helper.ts";
import { KINDS, yard } from "./yard.test-helper.ts";

const between = (min, max) => fc.integer({ min: 100 * min, max: 100 * max }).map((n) => n / 100 + 0.0013);

describe.each(KINDS)("%s", (kind) => {
  test("takes once, and in order, just the cans that it comes within reach of", () => {
    const cans = fc.array(
      fc.record({ x: between(5, 40), y: fc.option(between(0, 4), { nil: undefined }), z: between(-3, 3) }),
    );
    const takes = (list, speed) => {
      const game = yard(kind, { dt: 1 / 30 });
      const vehicle = game.spawn({ speed });
      const y = game.Transform.y[vehicle];
      const entryTo = (can) => can.x - Math.sqrt(4 - can.z ** 2 - ((can.y ?? y) - y) ** 2);
      const reached = list
        .map((can) => ({ entity: game.add({ kind: "can", ...can }), entry: entryTo(can) }))
        .filter(({ entry }) => entry > 0)
        .sort((a, b) => a.entry - b.entry);
      game.run(Math.ceil((30 * 45) / speed));
      expect(game.events.map(({ other }) => other)).toEqual(reached.map(({ entity }) => entity));
    };
    fc.assert(fc.property(cans, between(15, 2000), takes), { seed: 1, numRuns: 40 });
  });

  test("takes a can that flies through it, which a second vehicle then cannot, until it is put back", () => {
    const game = yard(kind, { dt: 1 / 30 });
    const [first, second] = [game.spawn(), game.spawn({ x: 9 })];
    const can = game.add({ kind: "can", x: -4.5 });
    for (const x of [4.5, 9]) game.run(1, () => lib.moveObstacle(game.obstacles, can, { x }));
    expect(game.events).toMatchObject([{ type: "can", entity: first, other: can }]);
    game.Obstacle.taken[can] = 0;
    game.run(1);
    expect(game.events[1]).toMatchObject({ type: "can", entity: second });
  });

  test("is sped up by one pad, thrown by the next, and flies over the third", () => {
    const game = yard(kind);
    const vehicle = game.spawn({ speed: 5 });
    const pads = [
      { x: 5, speed: 20 },
      { x: 15, lift: 15 },
      { x: 25, speed: 50 },
    ].map((pad) => game.add({ kind: "pad", radius: 2, ...pad }));
    game.run(110);
    expect(game.events).toMatchObject([
      { type: "pad", other: pads[0] },
      { type: "pad", other: pads[1] },
      { type: "launch" },
    ]);
    expect(game.velocity(vehicle)[0]).toBeCloseTo(20);
    expect(game.Transform.x[vehicle]).toBeGreaterThan(27);
  });
});

test("each crater holds a rover once as it drives through, overlapping or not", () => {
  const game = yard("Rover");
  for (const x of [10, 12, 14, 40]) game.add({ kind: "crater", x, radius: 5 });
  const rover = game.spawn({ stats: { craterStallSeconds: 0.2 } });
  game.Controls.throttle[rover] = 1;
  game.run(900);
  expect(game.heard("stall")).toHaveLength(4);
  expect(game.Transform.x[rover]).toBeGreaterThan(45);
});

test("a crater that opens under a rover holds it, and again if it lands there", () => {
  const game = yard("Rover");
  const rover = game.spawn();
  game.run(5);
  game.add({ kind: "crater", radius: 5 });
  game.run(200);
  game.Controls.hop[rover] = 1;
  game.run(300);
  expect(game.events).toMatchObject([
    { type: "stall" },
    { type: "hop" },
    { type: "land", crater: true },
    { type: "stall" },
  ]);
});
