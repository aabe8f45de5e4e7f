// One terrain under each of the three vehicles, through the public entry point alone.
import fc from "fast-check";
import { describe, expect, test } from "vitest";
import { host, lib, poseOf } from "../host.test-helper.ts";
import { between, check, rates } from "../property.test-helper.ts";
import { driver, isFall, KINDS } from "./driver.test-helper.ts";

const rolling = (x, z) => Math.sin(x / 30) + Math.sin(z / 40);
const madeOf = (material, heightAt = () => 0) => ({ heightAt, materialAt: () => material });

describe.each(KINDS)("%s", (kind) => {
  test("a plain material changes no bit", () => {
    const [bare, plain] = [rolling, madeOf({ grip: 1, drag: 0, holeDepth: 0 }, rolling)].map((terrain) => {
      const game = driver(kind, terrain, { speed: 10, throttle: 1 });
      game.run(200);
      return poseOf(game, game.entity);
    });
    expect(plain).toEqual(bare);
  });

  test("drag takes its rate of speed for each metre crossed", () => {
    check(
      [between(0.05, 0.5), rates],
      (drag, dt) => {
        const game = driver(kind, madeOf({ drag }), { speed: 10, stats: { drag: 0 } });
        game.run(1 / dt, dt);
        expect((10 - game.speed()) / (drag * game.Transform.x[game.entity])).toBeCloseTo(1, 1);
      },
      10,
    );
  });

  test("with less grip it answers its controls less", () => {
    const [full, half, none] = [1, 0.5, 0].map((grip) => {
      const game = driver(kind, madeOf({ grip }), {
        speed: 10,
        throttle: kind === "Hover" ? 0 : -1,
        stats: { drag: 0 },
      });
      game.Controls.steer[game.entity] = 1;
      game.run(30);
      return kind === "Bmx" ? 10 - game.speed() : Math.abs(game.Transform.z[game.entity]);
    });
    expect(none).toBeCloseTo(0, 9);
    expect(half / full).toBeGreaterThan(0.3);
    expect(half / full).toBeLessThan(0.8);
  });

  test("a material that is laid under it acts in the very next step", () => {
    const material = { grip: 1, drag: 0 };
    const terrain = { heightAt: () => 0, materialAt: () => ({ ...material }) };
    const game = driver(kind, terrain, { speed: 1, throttle: 1 });
    game.run(1);
    const speed = game.speed();
    Object.assign(material, { grip: 0, drag: kind === "Hover" ? 30 : 0 });
    game.run(1);
    expect(game.speed()).toBeLessThanOrEqual(speed);
  });

  test("it falls into a hole, says so once, and stays there until it is placed", () => {
    check(
      [between(3, 12), between(4, 60), between(-0.2, 0.2), rates],
      (speed, holeDepth, grade, dt) => {
        const hole = { holeDepth };
        const heightAt = (x) => grade * x;
        const terrain = { heightAt, materialAt: (x) => (x > 5 && x < 60 ? hole : undefined) };
        const game = driver(kind, terrain, { speed, throttle: 1 });
        game.Controls.throttle[game.entity] = 0.4;
        game.run(14 / dt, dt);
        const [x, y] = poseOf(game, game.entity);
        expect(game.events.filter(isFall)).toHaveLength(1);
        expect(x > 5 && x <= 60 && y < heightAt(x) && y > heightAt(x) - holeDepth - 0.01).toBe(true);
        game.place({ x: 70, speed });
        game.run(1 / dt, dt);
        expect(game.Transform.x[game.entity]).toBeGreaterThan(71);
        expect(game.events.filter(isFall)).toHaveLength(1);
      },
      12,
    );
  });

  test("ground that is raised or dug under it adds no speed, and it comes to rest on the new ground", () => {
    check(
      [between(-30, 30), fc.constantFrom(0, 10), rates],
      (by, speed, dt) => {
        let level = 0;
        const game = driver(kind, () => level, { speed });
        game.run(3, dt);
        level = by;
        const ceiling = Math.max(0, by) + game.rideHeight + (kind === "Hover" ? 0.4 : 1e-9);
        for (let tick = 0; tick < 9 / dt; tick++) {
          game.run(1, dt);
          const y = game.Transform.y[game.entity];
          if (y > ceiling || y < by) expect.fail(`y is ${y} at tick ${tick}`);
          if (tick === 0 && by < -2) expect([game.Airborne.on[game.entity], y > -0.1]).toEqual([1, true]);
        }
        expect(Math.abs(game.speed())).toBeLessThanOrEqual(speed);
        expect(game.Transform.y[game.entity]).toBeCloseTo(by + game.rideHeight, 2);
      },
      25,
    );
  });

  test("a mound that is raised under part of it does not throw it", () => {
    check(
      [between(1, 40), between(1, 6), between(-3, 3), between(0, 10), rates],
      (by, radius, x, speed, dt) => {
        const terrain = lib.createEditableTerrain(() => 0, { spacing: 0.5 });
        const game = driver(kind, terrain, { speed });
        terrain.raise({ x, radius }, by);
        // It may use the mound as a ramp, and rise as far as its own speed would take it.
        const ceiling = by + game.rideHeight + (speed * speed) / (2 * game.gravity) + 1;
        for (let tick = 0; tick < 2 / dt; tick++) {
          game.run(1, dt);
          const y = game.Transform.y[game.entity];
          if (y > ceiling) expect.fail(`y is ${y} at tick ${tick}, over ${ceiling}`);
        }
      },
      40,
    );
  });

  test("ground that rises over it in the air lifts it", () => {
    let level = 0;
    const game = driver(kind, () => level, { speed: 5 });
    level = -20;
    game.run(20);
    level = 10;
    game.run(1);
    expect(game.Transform.y[game.entity]).toBeGreaterThanOrEqual(10);
    game.run(120);
    expect(game.Transform.y[game.entity]).toBeCloseTo(10 + game.rideHeight, 1);
  });

  test("a wall that is raised just ahead stops it, and once that is cleared it goes on", () => {
    const terrain = lib.createEditableTerrain(() => 0);
    const game = driver(kind, terrain, { speed: 8, throttle: 0.5 });
    game.run(30);
    const x = game.Transform.x[game.entity] + 6;
    terrain.raise({ x, radius: 4 }, 200);
    game.run(120);
    expect(game.Transform.x[game.entity]).toBeLessThan(x - 2);
    terrain.clear();
    game.run(400);
    expect(game.Transform.x[game.entity]).toBeGreaterThan(x + 4);
  });

  test.each([0, 6])("chunks that stream past ride as one array does, with smooth: %i", (smooth) => {
    const cells = (columns, rows, i, j) =>
      Float32Array.from({ length: columns * rows }, (_, n) =>
        rolling(2 * (i + (n % columns)), 2 * (j + Math.floor(n / columns))),
      );
    const grid = { spacing: 2, smooth, x: -32, z: -32 };
    const whole = driver(kind, lib.heightField(cells(160, 32, 0, 0), { ...grid, columns: 160 }), {
      speed: 10,
      throttle: 1,
    });
    const chunks = lib.createChunkedTerrain({ ...grid, columns: 16 });
    function streamAround(x) {
      const middle = Math.floor((x + 32) / 32);
      for (const j of [0, 1]) {
        chunks.drop(middle - 2, j);
        for (let i = middle - 1; i <= middle + 1; i++)
          if (!chunks.has(i, j)) chunks.load(i, j, cells(16, 16, 16 * i, 16 * j));
      }
    }
    streamAround(0);
    const streamed = driver(kind, chunks, { speed: 10, throttle: 1 });
    for (let tick = 0; tick < 480; tick++) {
      streamAround(streamed.Transform.x[streamed.entity]);
      streamed.run(1);
    }
    whole.run(480);
    expect(chunks.has(1, 0)).toBe(false);
    expect(poseOf(streamed, streamed.entity)).toEqual(poseOf(whole, whole.entity));
  });

  test("it falls where a chunk is dropped, and is lifted when that is loaded again", () => {
    const chunks = lib.createChunkedTerrain({ columns: 32, spacing: 1, x: -16, z: -16 });
    const heights = new Int16Array(32 * 32).fill(900);
    for (const i of [0, 1]) chunks.load(i, 0, heights);
    const game = driver(kind, chunks, { speed: 1 });
    chunks.drop(0, 0);
    game.run(40);
    expect([game.Airborne.on[game.entity], game.Transform.y[game.entity] < 900]).toEqual([1, true]);
    chunks.load(0, 0, heights);
    game.run(120);
    expect(game.Transform.y[game.entity]).toBeCloseTo(900 + game.rideHeight, 1);
  });

  test("its context publishes the edits, so copying its blocks back undoes them", () => {
    const terrain = lib.createEditableTerrain(rolling);
    const { blocks } = driver(kind, terrain).context;
    const saved = blocks.map((block) => block.slice());
    terrain.raise({ x: 3, radius: 4 }, 2);
    expect(terrain.heightAt(3, 0) - rolling(3, 0)).toBeCloseTo(1.9, 1);
    for (const [i, block] of blocks.entries()) block.set(saved[i]);
    expect([terrain.heightAt(3, 0), terrain.cellsLeft()]).toEqual([rolling(3, 0), 2048]);
  });

  test.each([
    [madeOf({ grp: 1 }), /"grp" is not part of a material/],
    [madeOf({ drag: -1 }), /drag is -1. Give a number/],
    [madeOf({ holeDepth: true }), /holeDepth is true/],
    [madeOf("ice"), /A material is ice. Give an object/],
    [{ heightAt: rolling, materialAt: [] }, /materialAt as a function/],
    [{ heightAt: rolling, spacing: 0 }, /spacing is 0/],
    [() => Number.NaN, /The height at .* is NaN/],
  ])("bad terrain is refused, case %$", (terrain, message) => {
    expect(() => driver(kind, terrain).run(1)).toThrow(message);
  });
});

test("a cliff that is raised under only a hover bike's bow sets the bike on top, with no kick", () => {
  check(
    [between(2, 200), rates],
    (by, dt) => {
      let level = 0;
      const game = driver("Hover", (x) => (x > 0.5 ? level : 0));
      level = by;
      game.run(2, dt);
      expect(game.Transform.y[game.entity]).toBeCloseTo(by + 1.2, 1);
      expect(game.Hover.vy[game.entity]).toBeLessThanOrEqual(0);
    },
    10,
  );
});

test("a rover that its host moves to lower ground is stood on it, and does not fall", () => {
  const game = driver("Rover", (x) => x / 2);
  game.Transform.x[game.entity] = -40;
  game.run(1);
  expect([game.Transform.y[game.entity], game.events]).toEqual([-20, []]);
});

test.each([
  ["Bmx", "ground"],
  ["Hover", "surface"],
])("a %s refuses both terrain and %s", (kind, name) => {
  expect(() => host(kind, { terrain: { terrain: rolling, [name]: rolling } })).toThrow(
    /two names for one option/,
  );
});
