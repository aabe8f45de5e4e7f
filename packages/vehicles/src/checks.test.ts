import { describe, expect, test } from "vitest";
import { hills, host, KINDS, lib, poseOf } from "./host.test-helper.ts";

describe.each(Object.keys(KINDS))("%s", (kind) => {
  const stepWithNaN = ({ spawn, run, Controls }) => {
    Controls.throttle[spawn()] = undefined;
    run(1);
  };
  const rideIntoHole = () => {
    const { spawn, run } = host(kind, { terrain: KINDS[kind].holed() });
    spawn();
    run(300);
  };
  test.each([
    [
      "a full store",
      ({ spawn }) => Array.from({ length: 9 }, () => spawn()),
      /capacity 8. Create the components with room/,
    ],
    [
      "a stat out of range",
      ({ spawn }) => spawn({ stats: { gravity: 0 } }),
      /gravity is 0. Give a value from/,
    ],
    [
      "a misspelt stat",
      ({ spawn }) => spawn({ stats: { gravty: 1 } }),
      /"gravty" is not a stat. Use one of: .*gravity/,
    ],
    [
      "a misspelt table of stats",
      ({ spawn }) => spawn({ stat: {} }),
      /"stat" is not part of .* Use one of: .*stats/,
    ],
    [
      "a misspelt place",
      ({ context, spawn }) => lib[`place${kind}`](context, spawn(), { sped: 1 }),
      /"sped" is not part of/,
    ],
    ["a start at NaN", ({ spawn }) => spawn({ x: Number.NaN }), /x is NaN. Give a finite number/],
    ["a step in milliseconds", ({ run }) => run(1, 16.7), /dt is 16.7. Give a fixed step in seconds/],
    ["a spawn given the world", ({ world }) => lib[`spawn${kind}`](world), `create${kind}Context`],
    ["systems given the world", ({ world }) => lib[`create${kind}Systems`](world), `create${kind}Context`],
    ["a step of an empty index", ({ context }) => lib[`step${kind}Site`](context, [3], 0.01), `init${kind}`],
    ["a step of nothing", ({ run }) => run(1, 0), /dt is 0/],
    ["a control that is not a number", stepWithNaN, /Controls is NaN. Write a number/],
    ["terrain with a hole", rideIntoHole, /The height at x = .* is NaN. Give a finite height/],
    [
      "a bare height array",
      () => host(kind, { terrain: KINDS[kind].raw }),
      /through (sampleGround|heightField)/,
    ],
    ["a misspelt option", () => host(kind, { terrain: { land: hills } }), /"land" is not an option/],
    ["a world that is not one", () => host(kind, { world: {} }), /createWorld/],
    ["another's components", () => lib[`create${kind}Site`]({ components: {} }), `create${kind}Components`],
    [
      "a misspelt system",
      ({ context }) => lib[`create${kind}Systems`](context, { Fly: 1 }),
      /"Fly" is not one of/,
    ],
    [
      "shared Controls of plain arrays",
      () => host(kind, { shared: { Controls: { throttle: [] } } }),
      /Controls.throttle is not/,
    ],
  ])("%s is refused, with what to do", (_, misuse, message) => {
    expect(() => misuse(host(kind))).toThrow(message);
  });

  test("an axis past its end, as when a host adds a key to a stick, counts as its end", () => {
    const [full, beyond] = [1, 5].map((level) => {
      const game = host(kind);
      const entity = game.spawn();
      for (const axis of ["throttle", "steer", "lean"]) game.Controls[axis][entity] = level;
      game.run(300);
      return poseOf(game, entity);
    });
    expect(beyond).toEqual(full);
  });
});

test.each([
  [{ route: { rocks: [] } }, /"rocks" is not part of a route/],
  [{ rules: {} }, /Give rules a spendHop/],
  [{ controls: { jump: [] } }, /"jump" is not one of a rover's controls/],
])("a rover's %j is refused", (terrain, message) => {
  expect(() => host("Rover", { terrain })).toThrow(message);
});

test.each([
  [() => lib.rollingTerrain({ height: 2 }), /wavelength is undefined. Give one above 0/],
  [() => lib.rollingTerrain({ wavelength: 9 }), /height is undefined. Give a finite number/],
  [() => host("Hover").spawn({ meter: 50 }), /meter is 50. Give a value from 0 to 1/],
  [
    () => host("Hover", { terrain: { posts: [[0, 0, 1, 2, 3]] } }),
    /posts\[0] is \[0, 0, 1, 2, 3]. Give \[x, z, radius]/,
  ],
])("other misuse is refused: %$", (misuse, message) => {
  expect(misuse).toThrow(message);
});

test("a stat left undefined in a tune is the bike's own", () => {
  expect(lib.resolveTune({ bike: "scout", stats: { mass: undefined } }).mass).toBe(210);
});
