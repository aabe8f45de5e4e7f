import { expect, test } from "vitest";
import { host } from "../host.test-helper.ts";

const WALL = [
  [0, 0],
  [500, 0],
  [500.01, 1000],
  [1500, 1000],
];

test.each([1, 0, -1])(
  "with the throttle at %i, a wall is one crash, and the rider stays up at its foot",
  (throttle) => {
    const { spawn, run, events, Controls, Transform, Bmx } = host("Bmx", { terrain: { ground: WALL } });
    Controls.throttle[spawn({ speed: 0 })] = throttle;
    run(60 * 40);
    expect(events).toMatchObject([
      { type: "bump", what: "wall", normalX: -1 },
      { type: "crash", hazard: "wall", x: expect.closeTo(500, 1) },
    ]);
    expect([Transform.y[1], Bmx.speed[1], Bmx.downFor[1]]).toEqual([expect.closeTo(0), 0, 0]);
  },
);

test("a flight into a wall is a crash at any angle, and the bike falls down the face", () => {
  const ground = [[0, 300], [300, 300, 0], [300.01, 0, 0], ...WALL.slice(1)];
  const { spawn, run, events, Transform } = host("Bmx", { terrain: { ground } });
  spawn({ speed: 500, stats: { landingTolerance: 3.2 } });
  while (events.length < 2) run(1);
  const hitAt = Transform.y[1];
  run(30);
  expect(hitAt).toBeGreaterThan(200);
  expect(hitAt - Transform.y[1]).toBeLessThan(hitAt);
  expect(Transform.y[1]).toBeLessThan(hitAt - 50);
  run(600);
  expect(events).toMatchObject([
    { type: "launch" },
    { type: "bump", normalX: -1 },
    { type: "crash", hazard: "wall" },
  ]);
  expect(Transform.y[1]).toBeCloseTo(0);
});

test("a wall behind is a crash too, for a bike that can roll backward", () => {
  const ground = WALL.map(([x, y]) => [-x, y]).reverse();
  const { spawn, run, events, Controls, Transform } = host("Bmx", { terrain: { ground } });
  Controls.throttle[spawn({ x: -400, speed: -300, stats: { minSpeed: 0 } })] = 0;
  run(600);
  expect(events).toMatchObject([
    { type: "bump", normalX: 1 },
    { type: "crash", hazard: "wall" },
  ]);
  expect(Transform.y[1]).toBeCloseTo(0);
});

test("minSpeed takes a bike up a grade just short of a wall", () => {
  const { spawn, run, events, Transform } = host("Bmx", {
    terrain: {
      ground: [
        [0, 0],
        [10, 0],
        [110, 490],
      ],
    },
  });
  spawn({ speed: 0 });
  run(600);
  expect(events).toEqual([]);
  expect(Transform.y[1]).toBeGreaterThan(200);
});
