import { advance, bmx, toInput } from "hangtime/modes";
import { createClock, createRandom, hash, randomBetween, ticksDue } from "hangtime/sim";
import { describe, expect, test } from "vitest";
import { createDevices, handBack, isDriving, releaseControls, takeCommand } from "./controls.ts";
import { bindingName, controlName } from "./labels.ts";
import { createPadReader } from "./pad.ts";
import { COMMON_ACTIONS, findAction, PAD, rebind, withRebinds } from "./scheme.ts";
import { setHeld, setTravel } from "./switches.ts";

const scheme = {
  actions: [
    {
      id: "go",
      label: "Go",
      does: { axis: "throttle", toward: 1 },
      keys: ["KeyW", "ArrowUp"],
      pad: [PAD.stickUp, PAD.rightTrigger],
    },
    {
      id: "stop",
      label: "Stop",
      does: { axis: "throttle", toward: -1 },
      keys: ["KeyS"],
      pad: [PAD.stickDown],
    },
    { id: "hop", label: "Hop", does: { button: "hop" }, keys: ["Space"], pad: [PAD.south] },
    ...COMMON_ACTIONS,
  ],
  touch: [],
};

function player(using = scheme) {
  const presses = [];
  const controls = createDevices("keys", (_device, id) => presses.push(id));
  const reader = createPadReader(controls.pad);
  let tick = 0;
  return {
    controls,
    presses,
    key: (code, down = true) => setHeld(controls.keys, code, down),
    poll: (...pads) => reader.poll(pads, 0.18),
    tick: (...others) => toInput(takeCommand(controls, using, tick++, ...others)),
  };
}

const pad = (axes, pressed = [], mapping = "standard", count = 17) => ({
  id: "",
  index: 1,
  connected: true,
  mapping,
  axes,
  buttons: Array.from({ length: count }, (_, i) => ({
    pressed: pressed.includes(i),
    value: Number(pressed.includes(i)),
  })),
});

test("keys, pad and touch work the same action", () => {
  const [byKey, byPad, byTouch] = [player(), player(), player()];
  byKey.key("Space");
  byPad.poll(pad([0, 0], [0]));
  setHeld(byTouch.controls.touch, "hop", true);
  expect([byKey, byPad, byTouch].map((each) => [each.tick(), each.controls.inHand])).toEqual(
    ["keys", "pad", "touch"].map((device) => [{ hop: true }, device]),
  );
});

test("opposite keys cancel, and two keys for one action do not add", () => {
  const { key, tick } = player();
  key("KeyW");
  key("ArrowUp");
  key("KeyS");
  expect(tick()).toEqual({});
});

test("a tap between two ticks lasts for exactly one tick", () => {
  const { key, tick, controls } = player();
  key("Space");
  key("Space", false);
  expect(isDriving(controls, scheme)).toBe(true);
  expect([tick(), tick()]).toEqual([{ hop: true }, {}]);
});

test("the press that closes a card presses no button, but a held axis answers at once", () => {
  const { key, poll, tick, controls } = player();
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
  const { key, poll, tick } = player();
  poll(pad([0.12, 0.12]));
  expect([tick(), tick({ throttle: 1 })]).toEqual([{}, { throttle: 1 }]);
  key("KeyW");
  expect(tick()).toEqual({ throttle: 1 });
});

test("a stick on its rim keeps full throttle as far round as the diagonal", () => {
  const throttles = [0, 20, 45, 70, 90].map((degrees) => {
    const { poll, tick } = player();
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
  const { controls } = player();
  while (run.tick < 600) advance(run, takeCommand(controls, scheme, run.tick, toInput(autopilot())));
  expect(bmx.pose(run).speed).toBe(506);
});

test("sticks are read 30 times a second", () => {
  const { controls, tick } = player();
  const throttles = [1, 2, 3, 4, 5, 6, 7, 8].map((eighths) => {
    setTravel(controls.pad, PAD.stickUp, eighths / 8);
    return tick().throttle * 8;
  });
  expect(throttles).toEqual([1, 1, 1, 1, 5, 5, 5, 5]);
});

test("a null slot, and an odd pad with triggers resting at -1, give no input", () => {
  const { poll, tick, presses, controls } = player();
  expect(poll(null, pad([0, 0, -1, 0, 0, -1], [], "", 11), null)).toBe(false);
  expect([tick(), presses, controls.inHand]).toEqual([{}, [], "keys"]);
});

test("unplugging a pad at full throttle is reported, and neutral on the next tick", () => {
  const { poll, tick } = player();
  poll(pad([0, -1], [0]));
  expect(tick()).toEqual({ throttle: 1, hop: true });
  expect([poll(null), tick(), poll(null)]).toEqual([true, {}, false]);
});

test("a pad that stays in its slot after it is unplugged counts as gone", () => {
  const { poll, tick } = player();
  poll(pad([0, -1]));
  expect([poll({ ...pad([0, -1]), connected: false }), tick()]).toEqual([true, {}]);
});

test.each([
  ["DualSense Wireless Controller (STANDARD GAMEPAD Vendor: 054c Product: 0ce6)", "✕ R2 Options"],
  ["54c-9cc-Wireless Controller", "✕ R2 Options"],
  ["Pro Controller (STANDARD GAMEPAD Vendor: 057e Product: 2009)", "B ZR +"],
  ["Joy-Con (L/R) Extended Gamepad", "B ZR +"],
  ["Some Pad (Vendor: 1234 Product: 054c)", "A RT Start"],
  ["Xbox Wireless Controller", "A RT Start"],
])("beside an idle pad, the buttons of %s are named %s", (id, names) => {
  player().poll({ ...pad([0, 0], [0]), id }, { ...pad([0, 0]), index: 2, id: "057e-2009-Idle" });
  expect([PAD.south, PAD.rightTrigger, PAD.start].map(bindingName).join(" ")).toBe(names);
});

test("a pad button held through an interruption does not press the pause card", () => {
  const { poll, presses, controls } = player();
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
    const { controls, key } = player();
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

describe("rebinding", () => {
  const keysAfter = (id, code) =>
    withRebinds(scheme, rebind(scheme, {}, id, "keys", code))
      .actions.slice(0, 3)
      .map(({ keys }) => keys);

  test("replaces the first binding, and hints follow", () => {
    expect(keysAfter("go", "KeyI")).toEqual([["KeyI", "ArrowUp"], ["KeyS"], ["Space"]]);
    const rebound = withRebinds(scheme, rebind(scheme, {}, "go", "pad", PAD.west));
    expect(controlName(rebound, findAction(rebound, "go"), "pad")).toBe("X");
  });

  test("takes a key from another action, which is never left with none", () => {
    expect(keysAfter("hop", "ArrowUp")).toEqual([["KeyW"], ["KeyS"], ["ArrowUp"]]);
    expect(keysAfter("hop", "KeyS")).toEqual([["KeyW", "ArrowUp"], ["Space"], ["KeyS"]]);
  });
});
