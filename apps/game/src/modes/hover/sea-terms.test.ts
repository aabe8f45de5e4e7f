import { createWater, hover } from "hangtime/modes";
import { clamp } from "hangtime/vehicles";
import { expect, test } from "vitest";
import { randomAt } from "../../render/noise.ts";
import { createSeaTerms, SEA_FORMULA } from "./sea-terms.ts";

const script = SEA_FORMULA.replace(/float (\w+)\(/g, "function $1(")
  .replace(/vec\d /g, "")
  .replaceAll("float", "const");
const riseAt = new Function("sin", "clamp", `${script} return riseAt;`)(Math.sin, clamp);

test.each(hover.courses)("the shader's sea is the physics' on $id, to a millimetre", ({ course }) => {
  const water = createWater(course);
  const { waves, areas, aim } = createSeaTerms(course);
  const vec4 = (array, at) => ({ x: array[at], y: array[at + 1], z: array[at + 2], w: array[at + 3] });
  const places = [...course.gates, ...(course.swells ?? [])];
  let [worst, tallest] = [0, 0];
  for (let i = 0; i < 400; i++) {
    const [east, north, x, y] = [1, 2, 3, 4].map((salt) => 160 * (randomAt(i, salt) - 0.5));
    const eye = { x: places[i % places.length].x + east, z: places[i % places.length].z + north };
    const time = 3600 * randomAt(i, 5);
    aim(eye.x, eye.z, time);
    let drawn = 0;
    for (let at = 0; at < waves.length; at += 4) drawn += riseAt(vec4(waves, at), vec4(areas, at), { x, y });
    worst = Math.max(worst, Math.abs(drawn - water.heightAt(eye.x + x, eye.z + y, time)));
    tallest = Math.max(tallest, drawn);
  }
  expect(worst).toBeLessThan(0.001);
  expect(tallest).toBeGreaterThan(0.3);
});
