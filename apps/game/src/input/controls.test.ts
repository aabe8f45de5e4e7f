import { advance, bmx, toInput } from "hangtime/modes";
import { createClock, createRandom, hash, randomBetween, ticksDue } from "hangtime/sim";
import { expect, test } from "vitest";
import { handBack, isDriving, releaseControls, takeCommand } from "./controls.ts";
import { setHeld, setTravel } from "./device-state.ts";
import { pad, padPlayer, player, scheme } from "./player.test-helper.ts";
import { PAD } from "./scheme.ts";

test("keys, pad and touch work the same action", () => {
  const [byKey, byPad, byTouch] = [padPlayer(), padPlayer(), padPlayer()];
  byKey.key("Space");
  byPad.poll(pad([0, 0], [0]));
  setHeld(byTouch.controls.touch, "hop", true);
  expect([byKey, byPad, byTouch].map((each) => [each.tick(), each.controls.inHand])).toEqual(
    ["keys", "pad", "touch"].map((device) => [{ hop: true }, device]),
  );
});

test("opposite keys cancel, and two keys for one action do not add", () => {
  const { key, tick } = padPlayer();
  key("KeyW");
  key("ArrowUp");
  key("KeyS");
  expect(tick()).toEqual({});
});

test("a tap between two ticks lasts for exactly one tick", () => {
  const { key, tick, controls } = padPlayer();
  key("Space");
  key("Space", false);
  expect(isDriving(controls, scheme)).toBe(true);
  expect([tick(), tick()]).toEqual([{ hop: true }, {}]);
});

test("the press that closes a card presses no button, but a held axis answers at once", () => {
  const { key, poll, tick, controls } = padPlayer();
  key("KeyW");
  key("Space");
  poll(pad([0, 0], [0]));
  handBack(controls);
  expect(tick()).toEqual({ throttle: 1 });
  key("Space", false);
  key("Space");
  expect(tick()).toEqual({ throttle: 1, hop: true });
});

test("a stick idling at 0.12 leaves a key or the autopilot at full throttle", () => {
  const { key, poll, tick } = padPlayer();
  poll(pad([0.12, 0.12]));
  expect([tick(), tick({ throttle: 1 })]).toEqual([{}, { throttle: 1 }]);
  key("KeyW");
  expect(tick()).toEqual({ throttle: 1 });
});

test("a stick on its rim keeps full throttle as far round as the diagonal", () => {
  const throttles = [0, 20, 45, 70, 90].map((degrees) => {
    const { poll, tick } = padPlayer();
    poll(pad([Math.sin((degrees * Math.PI) / 180), -Math.cos((degrees * Math.PI) / 180)]));
    return tick().throttle ?? 0;
  });
  expect(throttles).toEqual([1, 1, 1, 5 / 16, 0]);
});

test("the autopilot reaches 506 on the flat with the keyboard attached and idle", () => {
  const run = bmx.create({
    course: {
      mode: "bmx",
      ground: [
        [0, 0],
        [1, 0],
      ],
    },
  });
  const autopilot = bmx.autopilot(run);
  const { controls } = padPlayer();
  while (run.tick < 600) advance(run, takeCommand(controls, scheme, run.tick, toInput(autopilot())));
  expect(bmx.pose(run).speed).toBe(506);
});

test("sticks are read 30 times a second", () => {
  const { controls, tick } = padPlayer();
  const throttles = [1, 2, 3, 4, 5, 6, 7, 8].map((eighths) => {
    setTravel(controls.pad, PAD.stickUp, eighths / 8);
    return tick().throttle * 8;
  });
  expect(throttles).toEqual([1, 1, 1, 1, 5, 5, 5, 5]);
});

test("unplugging a pad at full throttle is reported, and neutral on the next tick", () => {
  const { poll, tick } = padPlayer();
  poll(pad([0, -1], [0]));
  expect(tick()).toEqual({ throttle: 1, hop: true });
  expect([poll().lost, tick(), poll().lost]).toEqual([true, {}, false]);
});

test("a pad button held through an interruption does not press the pause card", () => {
  const { poll, presses, controls } = padPlayer();
  poll(pad([0, 0], [0]));
  releaseControls(controls);
  poll(pad([0, 0], [0]));
  expect(presses).toEqual([PAD.south]);
});

test("on touch, an action can be held for the player until they press its opposite", () => {
  const { controls, tick } = player({ ...scheme, touch: [{ kind: "held", action: "go", unless: "stop" }] });
  expect(tick()).toEqual({});
  controls.inHand = "touch";
  expect(tick()).toEqual({ throttle: 1 });
  setHeld(controls.touch, "stop", true);
  expect(tick()).toEqual({ throttle: -1 });
});

test("the same input gives the same hash and game speed at any frame rate", () => {
  const outcomes = [30, 59.94, 144, 240].map((rate) => {
    const run = bmx.create({ course: bmx.courses[1].course });
    const { controls, key } = padPlayer();
    const [clock, random] = [createClock(), createRandom(rate)];
    let seconds = 0;
    while (run.tick < 2400) {
      const frame = randomBetween(random, 0.6, 1.4) / rate;
      seconds += frame;
      for (let due = ticksDue(clock, frame); due > 0 && run.tick < 2400; due--) {
        key("KeyW", run.tick % 90 < 70);
        advance(run, takeCommand(controls, scheme, run.tick));
      }
    }
    return [hash(run), Math.round(seconds * 10)].join();
  });
  expect(new Set(outcomes).size).toBe(1);
});
