import { bmx, generatedCourse, groundOf, LANDMARKS, WORLDS, worldAt } from "hangtime/modes";
import { GAP_DEPTH } from "hangtime/vehicles";
import { describe, expect, test, vi } from "vitest";
import { createBatch, redraw } from "../../../render/batch.ts";
import { createLandscape } from "./landscape.ts";
import { outlookOf } from "./outlook.ts";
import { paletteOf } from "./palettes.ts";
import { createPen } from "./pen.ts";
import { drawStorm } from "./storm.ts";
import { createStretch, STRETCH_WIDTH } from "./stretch.ts";
import { artOf } from "./worlds.ts";

// Pixi reads these as it loads and as it makes a shader, and Node 20 has neither.
vi.hoisted(() => {
  vi.stubGlobal("navigator", { userAgent: "" });
  vi.stubGlobal("document", { createElement: () => ({ getContext: () => null }) });
});

const FRAME = { width: 1280, height: 720, time: 3, reducedMotion: false };
const cameraAt = (x, y = 0) => ({ x, y, zoom: 1, altitude: 0, lift: 0 });
const AIR_COURSES = bmx.courses.map(({ course }) => course).filter(({ world }) => world);

/** Every visible triangle under a container, in the order of drawing. A corner is [x, y, 0xAARRGGBB]. */
function trianglesOf(node, place = (x, y) => [x, y]) {
  if (!node.visible) return [];
  const placed = (x, y) => place(node.x + node.scale.x * x, node.y + node.scale.y * y);
  if (!node.geometry) return node.children.flatMap((child) => trianglesOf(child, placed));
  const { data } = node.geometry.getBuffer("aPosition");
  const colours = new Uint32Array(data.buffer);
  return Array.from({ length: node.geometry.indexCount / 3 }, (_, i) =>
    [...node.geometry.indexBuffer.data.subarray(3 * i, 3 * i + 3)].map((at) => [
      ...placed(data[3 * at], data[3 * at + 1]),
      colours[3 * at + 2],
    ]),
  );
}

/** The [red, green, blue, alpha] that these triangles leave at a point. */
function paintAt(triangles, x, y) {
  let paint = [0, 0, 0, 0];
  const area = (p, q) => (p[0] - x) * (q[1] - y) - (p[1] - y) * (q[0] - x);
  for (const corners of triangles) {
    const [a, b, c] = corners;
    const [u, v, w] = [area(b, c), area(c, a), area(a, b)];
    const sum = u + v + w;
    if (Math.abs(sum) < 1e-6 || u / sum < 0 || v / sum < 0 || w / sum < 0) continue;
    const [alpha, ...colour] = [24, 16, 8, 0].map(
      (shift) =>
        [u, v, w].reduce((total, weight, i) => total + weight * ((corners[i][2] >>> shift) & 255), 0) / sum,
    );
    paint = [...colour, 255].map((part, i) => paint[i] + ((part - paint[i]) * alpha) / 255);
  }
  return paint;
}

const isOpaque = (triangles, x, y) => paintAt(triangles, x, y)[3] > 254;

function landscapeAt(course, x, frame = FRAME, subjects = []) {
  const ground = groundOf(course);
  const landscape = createLandscape({ course, ground });
  landscape.draw(frame, cameraAt(x, ground.heightAt(x)), subjects);
  return landscape;
}

/** The upper part of the backdrop, as a coarse grid of colours. */
function thumbnailOf(course) {
  const triangles = trianglesOf(landscapeAt(course, course.landmark?.x ?? 0).back);
  return Array.from({ length: 96 }, (_, i) =>
    paintAt(triangles, 300.3 + 66 * (i % 12), 70.3 + 48 * Math.floor(i / 12)),
  );
}

/** For each pair of pictures, the share of their cells that plainly differ. */
const differences = (pictures) =>
  pictures.flatMap((one, i) =>
    pictures
      .slice(0, i)
      .map(
        (other) =>
          one.filter((cell, at) => Math.hypot(...cell.map((part, n) => part - other[at][n])) > 20).length /
          one.length,
      ),
  );

describe.each([undefined, ...WORLDS])("the ground of %s", (world) => {
  // biome-ignore format: one line of ground
  const points = [[0, 0], [500, -60], [800, 90, 4], [1200, 20, 4], [1700, -160], [2600, -160]];
  const gap = [797, 1203];
  const course = { mode: "bmx", world, ground: points, gaps: [gap] };
  const ground = groundOf(course);

  test("has its top where the physics has it, which in a gap is the floor", () => {
    for (const index of [0, 1]) {
      const stretch = createStretch(ground, index);
      const { mesh } = redraw(createBatch(), (batch) =>
        artOf(world).drawGround(createPen(batch), stretch, paletteOf(world)),
      );
      mesh.position.set(stretch.left, stretch.base);
      const triangles = trianglesOf(mesh);
      const xs = Array.from({ length: 40 }, (_, i) => stretch.left + 3.3 + 25.5 * i);
      for (const x of [...xs, ...[-1, 1].map((by) => gap[index] + by)]) {
        const isOpen = x > gap[0] && x < gap[1];
        const top = ground.heightAt(x) - (isOpen ? GAP_DEPTH : 0);
        expect(isOpaque(triangles, x, top - 1), `under ${x}`).toBe(true);
        for (const above of [1, 60, 200, 300])
          expect(paintAt(triangles, x, top + above)[3], `${above} over ${x}`).toBe(0);
      }
    }
  });

  test("has nothing standing over a gap, and water down in it", () => {
    const triangles = trianglesOf(landscapeAt(course, STRETCH_WIDTH).ground.children[0]);
    for (let x = gap[0] + 2.5; x < gap[1]; x += 20) {
      for (const above of [3, 20, 90]) expect(paintAt(triangles, x, ground.heightAt(x) + above)[3]).toBe(0);
      expect(isOpaque(triangles, x, ground.heightAt(x) - GAP_DEPTH + 20)).toBe(true);
    }
    expect(isOpaque(triangles, 1000.5, ground.heightAt(1000) - 100)).toBe(false);
  });
});

test("no two courses look alike at their landmarks", () => {
  expect(AIR_COURSES).toHaveLength(LANDMARKS.length);
  expect(Math.min(...differences(AIR_COURSES.map(thumbnailOf)))).toBeGreaterThan(0.2);
});

test("in one world and light, each landmark differs from the rest and from none", () => {
  const [course] = AIR_COURSES;
  const pictures = LANDMARKS.map((kind) => thumbnailOf({ ...course, landmark: { kind, x: 0 } }));
  const none = thumbnailOf({ ...course, landmark: undefined });
  expect(Math.min(...differences([none, ...pictures]))).toBeGreaterThan(0.1);
});

test.each(WORLDS)("the foreground of the %s passes, but never over a subject", (world) => {
  const course = AIR_COURSES.find((each) => each.world === world);
  const landscape = landscapeAt(course, 0);
  const box = { left: 500, right: 580, top: 610, bottom: 690 };
  const passesOver = (subjects) =>
    Array.from({ length: 120 }, (_, i) => {
      landscape.ground.visible = false;
      landscape.draw(FRAME, cameraAt(20 * i), subjects);
      const triangles = trianglesOf(landscape.front.children[0]);
      return [box.left, 540, box.right].some((x) => paintAt(triangles, x, box.bottom)[3] > 0);
    }).includes(true);
  expect([passesOver([]), passesOver([box])]).toEqual([true, false]);
});

test("weather moves with the clock, except with reduced motion", () => {
  const airAt = (time, reducedMotion) =>
    JSON.stringify(trianglesOf(landscapeAt(AIR_COURSES[0], 0, { ...FRAME, time, reducedMotion }).front));
  expect([airAt(1, false) === airAt(2, false), airAt(1, true) === airAt(2, true)]).toEqual([false, true]);
});

describe("the storm", () => {
  const stormAt = (front, frame) =>
    trianglesOf(
      redraw(createBatch(), (batch) =>
        drawStorm(createPen(batch), outlookOf(frame, cameraAt(3e6)), 3e6 + front),
      ).mesh,
    );

  test("is solid up to its front and no further, and darkens the edge before it is in view", () => {
    const solid = stormAt(-300, FRAME)
      .flat()
      .filter(([, , colour]) => colour >>> 24 === 255);
    expect(Math.max(...solid.map(([x]) => x))).toBeCloseTo(FRAME.width / 2 - 300, 0);
    const shades = [-2400, -1400, -800].map((front) => paintAt(stormAt(front, FRAME), 5.5, 300.5)[3]);
    expect(shades[0]).toBe(0);
    expect(shades[2]).toBeGreaterThan(shades[1] + 40);
  });

  test("flashes, except with reduced motion", () => {
    const flashes = (reducedMotion) =>
      Array.from({ length: 30 }, (_, i) => stormAt(-300, { ...FRAME, time: i / 10, reducedMotion })).some(
        (triangles) => triangles.flat().some(([, , colour]) => (colour & 0xff0000) > 0xe00000),
      );
    expect([flashes(false), flashes(true)]).toEqual([true, false]);
  });
});

test("an endless ride shows each world in turn, on true ground, with no more meshes as it goes", () => {
  const course = generatedCourse(bmx, 4, "endless").course;
  const start = 2_000_000;
  const run = bmx.create({ course, start: { x: start } });
  const landscape = createLandscape(run);
  const meshesIn = (node) =>
    node.children.reduce((sum, child) => sum + meshesIn(child), node.geometry ? 1 : 0);
  const skies = new Map();
  for (let x = start + 0.3; x < start + 80_000; x += 4000) {
    run.stores.Transform.x[run.seats[0]] = x;
    const { ground } = run;
    landscape.draw(FRAME, cameraAt(x, ground.heightAt(x)));
    expect(meshesIn(landscape.ground)).toBeLessThan(7);
    const isOpen = ground.setPieces?.layout.gaps?.some(([from, to]) => x > from && x < to) ?? false;
    expect(isOpaque(trianglesOf(landscape.ground.children[0]), x, ground.heightAt(x) - 1)).toBe(!isOpen);
    if (worldAt(course, x - 1000) === worldAt(course, x + 1000))
      skies.set(trianglesOf(landscape.back)[0][0][2] & 0xffffff, worldAt(course, x));
  }
  expect(skies).toEqual(new Map(WORLDS.map((world) => [paletteOf(world, course.light).sky[0], world])));
});
