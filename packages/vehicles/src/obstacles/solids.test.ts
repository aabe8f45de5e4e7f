import fc from "fast-check";
import { describe, expect, test } from "vitest";
import { lib } from "../host.test-helper.ts";
import { between, rates } from "../property.test-helper.ts";
import { KINDS, RADIUS, yard } from "./yard.test-helper.ts";

describe.each(KINDS)("%s", (kind) => {
  test("never gets through a fence of posts, at any speed", () => {
    const isHeld = (speed, x, z, dt) => {
      const game = yard(kind, { dt });
      for (let i = -60; i <= 60; i++) game.add({ kind: "post", x, z: z + 0.6 * i, radius: 0.3 });
      const vehicle = game.spawn({ speed });
      game.run(Math.round(0.3 / dt), undefined, () => {
        if (Math.abs(game.Transform.z[vehicle]) < 35) expect(game.Transform.x[vehicle]).toBeLessThan(x);
      });
      expect(game.heard("bump")).not.toEqual([]);
    };
    fc.assert(fc.property(between(30, 900), between(3, 8), between(0, 1), rates, isHeld), {
      seed: 1,
      numRuns: 40,
    });
  });

  test("never ends a step inside a solid, however they move, jump and squeeze it", () => {
    const movers = fc.array(
      fc.record({
        x: between(-8, 8),
        z: between(-4, 4),
        radius: between(0.2, 3),
        vx: between(-40, 40),
        vz: between(-9, 9),
      }),
      { minLength: 2, maxLength: 8 },
    );
    const staysOut = (list, speed, dt) => {
      const game = yard(kind, { dt, ...(kind === "Rover" && { route: { halfWidth: 4 } }) });
      const { x, z } = game.Transform;
      const vehicle = game.spawn({ speed });
      const posts = list.map(({ vx, vz, ...place }) => game.add({ kind: "post", ...place }));
      const move = () =>
        list.forEach(({ vx, vz }, i) => {
          x[posts[i]] = Math.abs(x[posts[i]]) > 9 ? 0 : x[posts[i]] + vx * dt;
          z[posts[i]] += vz * dt;
        });
      const gapTo = (post, i) =>
        Math.hypot(x[post] - x[vehicle], z[post] - z[vehicle]) - list[i].radius - RADIUS[kind];
      game.run(40, move, () => expect(Math.min(...posts.map(gapTo))).toBeGreaterThan(-1e-5));
    };
    fc.assert(fc.property(movers, between(0, 20), rates, staysOut), { seed: 1 });
  });

  test("is pushed ahead of a moving boulder, however fast, and takes its speed", () => {
    const isPushed = (speed, dt) => {
      const game = yard(kind, { dt });
      const vehicle = game.spawn();
      const boulder = game.add({ kind: "boulder", x: -3, radius: 0.5, height: 5 });
      const move = (tick) => lib.moveObstacle(game.obstacles, boulder, { x: -3 + speed * dt * (tick + 1) });
      game.run(Math.ceil(3 / speed / dt), move);
      expect(game.Transform.x[vehicle]).toBeGreaterThan(game.Transform.x[boulder]);
      expect(game.velocity(vehicle)[0]).toBeCloseTo(kind === "Hover" ? 1.4 * speed : speed, 4);
      expect(game.events).toMatchObject([{ type: "bump", other: boulder, speed: expect.closeTo(speed) }]);
    };
    fc.assert(fc.property(between(2, 290), rates, isPushed), { seed: 1, numRuns: 30 });
  });

  test("feels nothing of a boulder that jumps past it", () => {
    const game = yard(kind);
    game.spawn();
    const boulder = game.add({ kind: "boulder", x: -50, radius: 3 });
    game.run(3, () => lib.moveObstacle(game.obstacles, boulder, { x: 50 }));
    expect(game.events).toEqual([]);
  });

  test("says once what it hit, where and how hard, though it goes on pushing", () => {
    const game = yard(kind);
    const post = game.add({ kind: "post", x: 10, radius: 2 });
    const vehicle = game.spawn({ speed: 3 });
    game.run(600, () => {
      if (game.events.length > 0) game.Controls.throttle[vehicle] = 1;
    });
    const [x, z, normalX, normalZ, speed] = [8, 0, -1, 0, 3].map((value) => expect.closeTo(value));
    expect(game.events).toMatchObject([
      { entity: vehicle, what: "post", other: post, x, z, normalX, normalY: 0, normalZ, speed },
    ]);
  });

  test("flies over a boulder that is lower than it, and not one that is higher", () => {
    const outcomes = [3, 30].map((height) => {
      const game = yard(kind, { terrain: () => 100 });
      game.add({ kind: "boulder", x: 15, radius: 1, height });
      const vehicle = game.spawn({ speed: 20, stats: { mass: 100 } });
      lib.applyImpulse(game.context, vehicle, { y: 2500 });
      game.run(60);
      return game.Transform.x[vehicle] > 16;
    });
    expect(outcomes).toEqual([true, false]);
  });

  test("comes down on a top, skids over it and lands beyond", () => {
    const game = yard(kind);
    const boulder = game.add({ kind: "boulder", x: 50, radius: 38, height: 3 });
    const vehicle = game.spawn({ speed: 20, stats: { mass: 100 } });
    lib.applyImpulse(game.context, vehicle, { y: 1800 });
    game.run(400, undefined, () => {
      if (Math.abs(game.Transform.x[vehicle] - 50) < 38)
        expect(game.Transform.y[vehicle]).toBeGreaterThanOrEqual(3);
    });
    expect(game.heard("bump")).toMatchObject([{ other: boulder, y: 3, normalY: 1 }]);
    expect(game.Airborne.on[vehicle]).toBe(0);
  });

  test("keeps momentum in a bump with another, and neither passes through", () => {
    const masses = between(20, 900);
    const keeps = (mass, otherMass, speed, z, dt) => {
      const game = yard(kind, { dt });
      const stats =
        kind === "Hover" ? { lateralDrag: 0 } : { bumps: 1, ...(kind === "Rover" && { brake: 0 }) };
      const one = game.spawn({ speed, stats: { ...stats, mass } });
      const other = game.spawn({ x: 5, ...(kind !== "Bmx" && { z }), stats: { ...stats, mass: otherMass } });
      game.run(Math.ceil(6 / speed / dt));
      const [first, second] = [one, other].map(game.velocity);
      expect(mass * first[0] + otherMass * second[0]).toBeCloseTo(mass * speed, 3);
      expect(mass * first[1] + otherMass * second[1]).toBeCloseTo(0, 3);
      expect(second[0]).toBeGreaterThan(first[0]);
      expect(game.events.map((event) => [event.what, event.entity, event.other]).sort()).toEqual([
        ["vehicle", one, other],
        ["vehicle", other, one],
      ]);
    };
    const speeds = between(3, kind === "Hover" ? 100 : 600);
    fc.assert(fc.property(masses, masses, speeds, between(-0.3, 0.3), rates, keeps), {
      seed: 1,
      numRuns: 30,
    });
  });
});

test.each(["Bmx", "Rover"])("a %s passes through another unless both have bumps on", (kind) => {
  const game = yard(kind);
  const one = game.spawn({ speed: 10, stats: { bumps: 1 } });
  game.spawn({ x: 5 });
  game.run(60);
  expect(game.Transform.x[one]).toBeCloseTo(10);
});

test("a BMX crashes once into a boulder that it rides hard into, and stays up at its foot", () => {
  const game = yard("Bmx");
  game.add({ kind: "boulder", x: 10, radius: 2 });
  const bike = game.spawn({ speed: 12, stats: { minSpeed: 1 } });
  game.Controls.throttle[bike] = 1;
  game.run(600);
  expect(game.events).toMatchObject([{ type: "bump" }, { type: "crash", hazard: "wall" }]);
  expect(game.Transform.x[bike]).toBeCloseTo(7);
});

test("a rover's scrape along the rim into a corner is one bump for each thing", () => {
  const game = yard("Rover", { obstacles: undefined, route: { halfWidth: 5, boulders: [[3, 40, 2]] } });
  game.Controls.throttle[game.spawn({ heading: 0.6, speed: 15 })] = 1;
  game.run(600);
  const speed = expect.closeTo(15 * Math.sin(0.6));
  expect(game.events).toMatchObject([
    { what: "rim", x: 5, normalX: -1, speed },
    { what: "boulder", id: 0 },
  ]);
});

test("a rover says that it has met a cliff", () => {
  const game = yard("Rover", { terrain: (x) => (x > 10 ? 9 : 0) });
  game.Controls.throttle[game.spawn({ speed: 15 })] = 1;
  game.run(300);
  expect(game.events).toMatchObject([
    { what: "cliff", x: expect.closeTo(10, 0), normalX: expect.closeTo(-1) },
  ]);
});

test("a hover bike passes over a listed post that is low enough", () => {
  const game = yard("Hover", {
    obstacles: undefined,
    posts: [
      [10, 0, 1, 0.5],
      [20, 0, 1, 1],
    ],
  });
  game.spawn({ speed: 10 });
  game.run(180);
  expect(game.events).toMatchObject([{ what: "post", id: 1 }]);
});
