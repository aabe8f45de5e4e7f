import fc from "fast-check";
import { createControls } from "hangtime/vehicles";
import { expect, test } from "vitest";
import { AXES, BUTTONS, mergeInputs, NEUTRAL, toCommand, toInput, writeControls } from "./command.ts";

test("a command keeps every button, and every axis to a thirty-second", () => {
  const axes = AXES.map((axis) => [axis, fc.integer({ min: -100, max: 100 }).map((n) => n / 100)]);
  const inputs = fc.record(Object.fromEntries([...axes, ...BUTTONS.map((button) => [button, fc.boolean()])]));
  const survives = (input) => {
    const Controls = createControls(1);
    const command = toCommand(input);
    writeControls(Controls, 1, command);
    for (const axis of AXES) expect(Math.abs(Controls[axis][1] - input[axis])).toBeLessThanOrEqual(1 / 32);
    for (const button of BUTTONS) expect(Controls[button][1]).toBe(Number(input[button]));
    expect(toCommand(toInput(command))).toBe(command);
  };
  fc.assert(fc.property(inputs, survives), { seed: 1 });
});

test("rest, halves and full travel are exact, and more than full is full", () => {
  expect(toCommand({})).toBe(NEUTRAL);
  expect(toInput(toCommand({ throttle: 7, steer: -0.5, lean: -1 }))).toEqual({
    throttle: 1,
    steer: -0.5,
    lean: -1,
  });
});

test("an idle or drifting source never weakens another", () => {
  const merged = mergeInputs([{ throttle: -0.12, hop: true }, { throttle: 1 }, { throttle: 0, hop: false }]);
  expect(merged).toEqual({ throttle: 1, hop: true });
});
