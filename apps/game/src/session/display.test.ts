import { bmx, toCommand } from "hangtime/modes";
import { expect, test, vi } from "vitest";
import { createDisplay } from "./display.ts";

vi.stubGlobal("matchMedia", () => ({ matches: false }));

test("a return to a checkpoint is a cut, with no frame drawn on the way there", () => {
  const run = bmx.create({ course: bmx.courses[0].course });
  const start = bmx.pose(run).x;
  let drawn = [];
  const draw = (frame) => {
    drawn = [frame.seconds, frame.placementOf(run.player).x];
  };
  const show = createDisplay({ render() {} }, { createScene: () => ({ onEvent() {}, draw }) }, run);
  while (run.tick < 120) show.tick(toCommand({ throttle: 1 }));
  show.draw(0.01, 0.5);
  show.tick(toCommand({ checkpoint: true }));
  show.draw(0.01, 0.5);
  expect(drawn).toEqual([Infinity, start]);
});
