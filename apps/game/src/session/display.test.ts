import { bmx, toCommand } from "hangtime/modes";
import { expect, test, vi } from "vitest";
import { createDisplay } from "./display.ts";
import { createSession, playOneTick } from "./session.ts";

vi.stubGlobal("matchMedia", () => ({ matches: false }));

test("a return to a checkpoint is a cut, with no frame drawn on the way there", () => {
  const run = bmx.create({ course: bmx.courses[0].course });
  const start = bmx.pose(run).x;
  let drawn = [];
  const draw = (frame) => {
    drawn = [frame.seconds, frame.placementOf(run.player).x];
  };
  const session = createSession(run, [
    () => toCommand(run.tick < 120 ? { throttle: 1 } : { checkpoint: true }),
  ]);
  const display = createDisplay({ render() {} }, { createScene: () => ({ onEvent() {}, draw }) }, session);
  while (run.tick < 120) playOneTick(session);
  display.draw(0.01, { blend: 0.5 });
  playOneTick(session);
  display.draw(0.01, { blend: 0.5 });
  expect(drawn).toEqual([Infinity, start]);
});
