import { advance, bmx, isFinished } from "hangtime/modes";
import { bmxSpeed, predictTouchdown } from "hangtime/vehicles";
import { expect, test } from "vitest";
import { createCamera } from "./camera.ts";
import { crestAhead } from "./crest.ts";

test.each([
  [1280, 720],
  [844, 390],
  [390, 844],
])("at %d by %d the rider is always in view, and the landing for its last 0.6 s", (width, height) => {
  for (const { course } of bmx.courses) {
    const run = bmx.create({ course });
    const { stores, player, ground } = run;
    const [aim, autopilot] = [createCamera(ground), bmx.autopilot(run)];
    const unseen = [];
    while (!isFinished(run)) {
      const rider = {
        x: stores.Transform.x[player],
        y: stores.Transform.y[player],
        speed: bmxSpeed(stores, player),
      };
      const landing = stores.Airborne.on[player] ? predictTouchdown(stores, player, ground) : undefined;
      const { x, y, zoom } = aim(
        { width, height, seconds: run.tick === 0 ? Infinity : 1 / 120 },
        { ...rider, landing },
      );
      const points = landing?.seconds < 0.6 ? [rider, landing] : [rider];
      unseen.push(
        ...points.filter(
          (point) => Math.abs(point.x - x) * zoom > width / 2 || Math.abs(point.y - y) * zoom > height / 2,
        ),
      );
      advance(run, autopilot());
    }
    expect(unseen).toEqual([]);
  }
});

test("on an upright phone, the rider at full speed is drawn at a pixel a unit or more", () => {
  const { ground } = bmx.create({ course: bmx.courses[0].course });
  const frame = { width: 390, height: 844, seconds: Infinity };
  const { zoom, figureSize } = createCamera(ground)(frame, { x: 0, y: ground.heightAt(0), speed: 700 });
  expect(zoom * figureSize).toBeGreaterThan(1);
});

test("the red mark is at the launch speed of the next crest that can launch", () => {
  const { ground } = bmx.create({
    course: {
      mode: "bmx",
      ground: [
        [0, 0],
        [500, 0],
        [700, 100, 20],
        [1100, -100],
      ],
    },
  });
  expect(crestAhead(ground, 0, 900, 900, 620)).toEqual({ x: 680, launchSpeed: Math.sqrt(620 * 1.25 * 40) });
  expect([crestAhead(ground, 0, 600, 900, 620), crestAhead(ground, 721, 900, 900, 620)]).toEqual([
    undefined,
    undefined,
  ]);
});
