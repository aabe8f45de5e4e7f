import { afterEach, describe, expect, test, vi } from "vitest";
import { controlName, padLabel } from "./labels.ts";
import { connectedPads } from "./pad.ts";
import { readPad } from "./pad-layout.ts";
import { productName } from "./pad-names.ts";
import { isSetUp, startSetUp, watchSetUp } from "./pad-set-up.ts";
import { pad, player, scheme } from "./player.test-helper.ts";
import { findAction, PAD } from "./scheme.ts";

afterEach(() => vi.unstubAllGlobals());

const HAT_CENTRE = 9 / 7;
/** A wheel, two pedals that rest at 1, and a hat. Its last button is stuck. */
const wheel = ({ steer = 0, gas = 1, brake = 1, hat = HAT_CENTRE, buttons = [] } = {}) => ({
  ...pad([steer, gas, brake, hat], [...buttons, 11], "", 12),
  id: "Wheel",
});

/** Makes each move and lets go, as a player does when asked. */
function layoutAfter(moves, first = wheel()) {
  const setUp = startSetUp(readPad(first));
  for (const move of moves)
    for (const state of [move, {}, {}, {}]) watchSetUp(setUp, readPad(wheel(state)), 0.1);
  return { ...setUp, done: isSetUp(setUp) };
}

const MOVES = [
  { steer: -0.5 },
  { steer: 0.5 },
  { gas: -1 },
  { brake: -1 },
  { hat: -1 },
  { hat: 1 / 7 },
  ...[3, 4, 5].map((button) => ({ buttons: [button] })),
];

test("empty slots, and a pad that stays in its slot after it is unplugged, are not pads", () => {
  const live = pad([0, 0]);
  vi.stubGlobal("navigator", { getGamepads: () => [null, { ...live, connected: false }, live] });
  expect(connectedPads()).toEqual([live]);
});

describe("nothing gives input until it has moved", () => {
  test.each([
    ["a wheel whose pedals rest at 1", wheel(), wheel()],
    ["triggers that rest at -1", pad([0, 0, -1, 0, 0, -1], [], ""), pad([0, 0, -1, 0, 0, -1], [], "")],
    ["a stuck button and a stuck trigger", pad([0, 0], [0, 7]), pad([0, 0], [0, 7])],
    ["a stick stuck at its end", pad([0, -1]), pad([0, -1])],
    ["a stick that wanders past the dead zone", pad([0, -0.3]), pad([0.05, -0.45])],
  ])("%s", (_, first, later) => {
    const { poll, tick, presses, controls } = player();
    expect([poll(first), poll(later)]).toEqual([{ lost: false }, { lost: false }]);
    expect([tick(), presses, controls.inHand]).toEqual([{}, [], "keys"]);
  });

  test("a stuck button stays silent while the rest of its pad is used, and works once it is freed", () => {
    const { poll, tick } = player();
    poll(pad([0, 0], [0]));
    poll(pad([0, -1], [0]));
    expect(tick()).toEqual({ throttle: 1 });
    poll(pad([0, -1]));
    poll(pad([0, -1], [0]));
    expect(tick()).toEqual({ throttle: 1, hop: true });
  });

  test("another pad in the same slot starts afresh", () => {
    const { poll, tick } = player();
    poll(pad([0, 0.5]));
    poll(pad([0, 0]));
    expect(poll({ ...pad([0, -1]), id: "Another" }).lost).toBe(true);
    expect(tick()).toEqual({});
  });
});

describe("a device with no known layout", () => {
  test("gives no input, bears no standard names, and is announced once when it moves", () => {
    const { poll, tick, controls } = player();
    const news = [{}, { gas: -1 }, {}].map((state) => poll(wheel(state)).unknown);
    expect([news, tick(), padLabel(controls, PAD.south)]).toEqual([[undefined, "Wheel", undefined], {}, ""]);
  });

  test.each([
    [{ gas: -1 }, { throttle: 1 }, [PAD.rightTrigger]],
    [{ gas: -0.18 }, { throttle: 0.5 }, []],
    [{ steer: 0.5 }, {}, [PAD.stickRight]],
    [{ hat: -1 }, {}, [PAD.up]],
    [{ hat: 1 / 7 }, {}, [PAD.down]],
    [{ buttons: [3] }, { hop: true }, [PAD.south]],
    [{ buttons: [0] }, {}, ["spare0"]],
  ])("once set up, reads %j as %j", (state, input, pressed) => {
    const { poll, tick, settings, presses } = player();
    settings.padLayouts.Wheel = layoutAfter(MOVES).layout;
    poll(wheel());
    expect(poll(wheel(state)).unknown).toBeUndefined();
    expect([tick(), presses]).toEqual([input, pressed]);
  });

  test("once set up, is named by its own controls", () => {
    const { poll, settings, controls } = player();
    settings.padLayouts.Wheel = layoutAfter(MOVES).layout;
    poll(wheel());
    poll(wheel({ buttons: [3] }));
    const names = ["go", "hop", "restart"].map((id) => controlName(scheme, findAction(scheme, id), controls));
    expect(names).toEqual(["Throttle", "Button 4", undefined]);
  });

  test("its set-up skips a step when a control is used again", () => {
    const { layout, done } = layoutAfter([...MOVES.slice(0, 4), ...Array(5).fill({ gas: -1 })]);
    expect([done, Object.keys(layout)]).toEqual([
      true,
      [PAD.stickLeft, PAD.stickRight, PAD.rightTrigger, PAD.leftTrigger],
    ]);
  });

  test("its set-up finds the rest of a pedal that read 0 until it was pressed", () => {
    const setUp = startSetUp(readPad(wheel({ gas: 0 })));
    for (const gas of [0, -1, 0.2, 1, 1, 1, 1]) watchSetUp(setUp, readPad(wheel({ gas })), 0.1);
    expect([Object.values(setUp.layout), setUp.stroke]).toEqual([
      [{ kind: "axis", index: 1, rest: 1, full: -1 }],
      undefined,
    ]);
  });

  test.each(["Racing Wheel (Vendor: 046d Product: c24f)", "046d-c24f-Racing Wheel"])(
    "%s is known by its name",
    (id) => expect(productName(id)).toBe("Racing Wheel"),
  );
});

test.each([
  ["DualSense Wireless Controller (STANDARD GAMEPAD Vendor: 054c Product: 0ce6)", "✕ R2 Options"],
  ["54c-9cc-Wireless Controller", "✕ R2 Options"],
  ["Pro Controller (STANDARD GAMEPAD Vendor: 057e Product: 2009)", "B ZR +"],
  ["Joy-Con (L/R) Extended Gamepad", "B ZR +"],
  ["Some Pad (Vendor: 1234 Product: 054c)", "A RT Start"],
  ["Xbox Wireless Controller", "A RT Start"],
])("beside an idle pad, the buttons of %s are named %s", (id, names) => {
  const { poll, controls } = player();
  for (const pressed of [[], [0], []])
    poll({ ...pad([0, 0]), index: 0, id: "057e-2009-Idle" }, { ...pad([0, 0], pressed), id });
  expect(padLabel(controls, PAD.south, PAD.rightTrigger, PAD.start)).toBe(names);
});
