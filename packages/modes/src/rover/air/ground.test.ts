import { createRandom, randomBetween } from "hangtime/sim";
import { describe, expect, test } from "vitest";
import { findOnWay, gateAt, moonGround, rover } from "../../index.ts";

// biome-ignore format: one line
const STRAIGHT = [[0, 0, 5, 30, 8, -12], [0, 600, 5, 30, 8, -12]];
const across = { x: 0, z: 300, heading: 0 };
const { course: everything } = rover.courses.find(({ id }) => id === "the-ice-mine");

test("the floor is at the path's height, between a bank on the left and a drop on the right", () => {
  const { heightAt } = moonGround({ path: STRAIGHT });
  for (const x of [-14, 0, 14]) expect(heightAt(x, 123)).toBeCloseTo(5, 9);
  expect(heightAt(-55, 300)).toBeGreaterThan(10);
  expect(heightAt(60, 300)).toBeLessThan(-3);
});

test("a bowl, a ridge and a rille have the sizes that they are given", () => {
  const over = (layout, ...places) =>
    places.map(([x, z]) => moonGround({ path: STRAIGHT, ...layout }).heightAt(x, z) - 5);
  const close = (...heights) => heights.map((height) => expect.closeTo(height, 6));
  expect(over({ bowls: [[0, 300, 10, 3, 1]] }, [0, 300], [10, 300], [0, 290], [0, 322])).toEqual(
    close(-3, 1, 1, 0),
  );
  const ridges = [{ ...across, length: 8, height: 2, before: 20, after: 8, sharp: 1 }];
  expect(over({ ridges }, [4, 300], [12, 300], [0, 279], [0, 309])).toEqual(close(2, 0, 0, 0));
  const rilles = [{ ...across, length: 90, width: 20, depth: 30, rim: 2, meander: 0 }];
  expect(over({ rilles }, [9, 300], [9, 290], [-9, 310])).toEqual(close(-30, 2, 2));
});

test("a massif keeps off the way", () => {
  const { heightAt } = moonGround({ path: STRAIGHT, massifs: [[-150, 300, 300, 200]] });
  expect(heightAt(0, 300)).toBeCloseTo(5, 9);
  expect(heightAt(-150, 300)).toBeGreaterThan(100);
});

test("the ground has no step or crease, where cells meet or anywhere else", () => {
  const { heightAt, way } = moonGround(everything);
  const STEP = 0.01;
  let sharpest = 0;
  for (const { x, z, forwardX, forwardZ } of way.lines[0].filter((_, i) => i % 6 === 0)) {
    const at = (i) => heightAt(x + i * STEP * (forwardX + forwardZ), z + i * STEP * (forwardZ - forwardX));
    for (let i = -3000; i < 3000; i++)
      sharpest = Math.max(sharpest, Math.abs(at(i - 1) - 2 * at(i) + at(i + 1)));
  }
  // The rille's brink bends most. A step of 2 mm, or a crease of an eighth in the slope, would be past this.
  expect(sharpest).toBeLessThan(0.0015);
});

test("a height does not depend on what was read before it, and is finite however far out", () => {
  const random = createRandom(1);
  const places = Array.from({ length: 300 }, () => [
    randomBetween(random, -200, 900),
    randomBetween(random, -200, 900),
  ]);
  const read = (list) => {
    const { heightAt } = moonGround(everything);
    return list.map(([x, z]) => heightAt(x, z));
  };
  expect(read(places.toReversed()).reverse()).toEqual(read(places));
  expect(read([[1e8, -1e8]]).every(Number.isFinite)).toBe(true);
});

describe("the way", () => {
  const { way } = moonGround(everything);

  test("passes through the path's points", () => {
    for (const [x, z] of everything.path) expect(Math.abs(findOnWay(way, x, z).aside)).toBeLessThan(0.1);
  });

  test("gives back the distance of a gate, and of a place beside it", () => {
    for (const along of everything.checkpoints) {
      const { x, z, heading, halfWidth } = gateAt(way, along);
      const place = findOnWay(way, x + 5 * Math.cos(heading), z - 5 * Math.sin(heading));
      expect([place.along, place.aside, place.outside]).toEqual(
        [along, 5, 5 - halfWidth].map((value) => expect.closeTo(value, 0)),
      );
    }
  });
});
