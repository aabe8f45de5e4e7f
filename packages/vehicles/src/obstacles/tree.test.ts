import fc from "fast-check";
import { expect, test } from "vitest";
import { createLeaf, createLiveTree, graft, prune } from "./graft.ts";
import { gather, NONE } from "./tree.ts";

function plant(live, item, x, z, radius) {
  const leaf = createLeaf(live, item);
  live.tree.boxes.set([x, z, radius, radius], 4 * leaf);
  graft(live, leaf);
  return leaf;
}

test("after any adding and removing, a search finds just the boxes that it overlaps", () => {
  const place = fc.integer({ min: -50, max: 50 });
  const changes = fc.array(fc.tuple(fc.nat(40), place, place, fc.nat(20)), { maxLength: 200, size: "max" });
  const findsThem = (list, x, z) => {
    const live = createLiveTree();
    const present = new Map();
    for (const [item, ...box] of list) {
      if (!present.has(item)) present.set(item, { leaf: plant(live, item, ...box), box });
      else {
        prune(live, present.get(item).leaf);
        live.spare.push(present.get(item).leaf);
        present.delete(item);
      }
    }
    const count = gather(live.tree, { x, z, dirX: 0, dirZ: 1, length: 10, reach: 5.5 });
    const near = ([, { box }]) =>
      Math.abs(box[0] - x) < box[2] + 5.5 && Math.abs(box[1] - z - 5) < box[2] + 10.5;
    expect([...live.tree.found.slice(0, count)].sort()).toEqual(
      [...present]
        .filter(near)
        .map(([item]) => item)
        .sort(),
    );
  };
  fc.assert(fc.property(changes, place, place, findsThem), { seed: 1 });
});

test.each([
  ["along a line", (i) => [(i * 37) % 50, 5 * i]],
  ["row by row", (i) => [20 * (i % 100), 20 * Math.floor(i / 100)]],
  ["at one place", () => [0, 0]],
])("10,000 things that come %s make a shallow tree", (_, placeOf) => {
  const live = createLiveTree();
  const leaves = Array.from({ length: 10_000 }, (_, i) => plant(live, i, ...placeOf(i), 2));
  const depthOf = (node) => (node === NONE ? 0 : 1 + depthOf(live.parents[node]));
  expect(Math.max(...leaves.map(depthOf))).toBeLessThan(40);
});
