import { createLand, hover, SEA_BED } from "hangtime/modes";
import { describe, expect, test } from "vitest";
import { coastOf } from "./coasts.ts";
import { facetsOf } from "./pieces.ts";
import { cragsOf } from "./scatter.ts";

/** The highest and the lowest land within `reach` of a place. */
function heightsNear(land, [x, , z], reach) {
  const heights = Array.from({ length: 16 }, (_, i) =>
    land.heightAt(x + reach * Math.sin((Math.PI * i) / 8), z + reach * Math.cos((Math.PI * i) / 8)),
  );
  return { low: Math.min(...heights), high: Math.max(...heights) };
}

describe.each(hover.courses.filter(({ course }) => course.tune === "air"))("$id", ({ course }) => {
  const coast = coastOf(course);

  test.each(["islands", "walls", "sandbars", "ramps"])(
    "its %s are drawn where the physics has them",
    (kind) => {
      const faults = course[kind].filter((thing) => {
        const land = createLand({ [kind]: [thing] });
        // A ramp's pennants fly over its lip.
        const corners = facetsOf(land.pieces[0], coast)
          .flatMap((facet) => facet.corners)
          .filter(([, y]) => kind !== "ramps" || y <= thing.height)
          .map((corner) => ({ y: corner[1], ...heightsNear(land, corner, 0.15) }));
        const top = Math.max(...corners.map(({ y }) => y));
        const isSolid = corners.every(({ y, high }) => y < high + 0.15);
        const isFootAtEdge = corners.every(({ y, low }) => y > -1 || low === SEA_BED);
        return !isSolid || !isFootAtEdge || Math.abs(top - land.pieces[0].high) > 0.01;
      });
      expect(faults).toEqual([]);
    },
  );

  test("no crag stands over water that a bike can ride", () => {
    const land = createLand({ islands: course.islands });
    const crags = cragsOf(course, coast);
    expect(crags.length).toBeGreaterThan(10);
    expect(crags.filter(({ x, z, radius }) => heightsNear(land, [x, 0, z], radius - 0.01).low < 0)).toEqual(
      [],
    );
  });
});
