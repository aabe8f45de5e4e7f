import { describe, expect, test } from "vitest";
import { checkLaw, engineLaws } from "../index.ts";
import { toy } from "./toy.test-helper.ts";
import { verdictsOn } from "./verdicts.test-helper.ts";

describe.each([2, 3])("in %i dimensions", (dimensions) => {
  test("a sound engine keeps every law", () => {
    expect(verdictsOn(toy(dimensions))).toEqual({ broken: [], skipped: [] });
  });

  test.each([
    ["a root of a negative", ["finite", "tunnels"]],
    ["no sweep", ["tunnels"]],
    ["Euler's method", ["energy"]],
    ["seams that trip", ["seams"]],
    ["creep", ["rest"]],
    ["state shared between worlds", ["repeat"]],
    ["a throttle that is not saved", ["restore"]],
    ["a stronger push to the right", ["mirror"]],
    ["single precision", ["far"]],
  ])("%s breaks %j, and no other law", (fault, broken) => {
    expect(verdictsOn(toy(dimensions, fault), { runs: 25 })).toEqual({ broken, skipped: [] });
  });
});

test("an adapter that steps nothing passes only the law of rest", () => {
  const create = (scene) => ({ step() {}, read: () => scene, save: () => () => {} });
  const { broken, skipped } = verdictsOn({ dimensions: 2, create }, { runs: 10 });
  expect([broken, skipped.length, skipped.includes("rest")]).toEqual([[], 8, false]);
});

test("tolerances follow the body's size, and can be given", () => {
  const creeps = (more) => verdictsOn({ ...toy(2, "creep"), ...more }, { runs: 5 }).broken.includes("rest");
  expect([{}, { size: 2 }, { tolerances: { rest: 0.04 } }].map(creeps)).toEqual([true, false, false]);
});

test("every world is freed, even one that throws", () => {
  let open = 0;
  const create = (scene) => {
    open++;
    return { step: () => JSON.parse("{"), read: () => scene, save: () => () => {}, free: () => open-- };
  };
  for (const law of engineLaws({ dimensions: 2, create }))
    expect(() => checkLaw(law, { pages: false })).toThrow(/At tick 1: the engine threw SyntaxError/);
  expect(open).toBe(0);
});

test.each([
  [{ dimensions: 1 }, /dimensions is 1/],
  [{ create: undefined }, /create is not a function/],
  [{ gravty: 1 }, /"gravty" is not part of an engine/],
  [{ gravity: -9.81 }, /gravity is -9.81. Give a number above 0/],
  [{ dt: 16.7 }, /dt is 16.7. Give the seconds in a tick/],
  [{ radius: 20 }, /radius is 20. Give a size/],
  [{ tolerances: { drift: 1 } }, /"drift" is not a tolerance/],
  [{ tolerances: { rest: Number.NaN } }, /rest is NaN/],
])("an engine with %o is refused", (mistake, message) => {
  expect(() => engineLaws({ ...toy(2), ...mistake })).toThrow(message);
});
