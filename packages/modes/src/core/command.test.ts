import fc from "fast-check";
import { createControls } from "hangtime/vehicles";
import { expect, test } from "vitest";
import { bmx } from "../index.ts";
import { AXES, BUTTONS, mergeInputs, NEUTRAL, toCommand, toInput, writeControls } from "./command.ts";
import { advance, play, playTick } from "./play.ts";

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

const setup = { course: bmx.courses[0].course };
test.each([
  [() => toCommand({ throtle: 1 }), /"throtle" is not a control. Use one of: throttle, steer/],
  [() => toCommand({ steer: 0 / 0 }), /steer is NaN. Give a number/],
  [() => toCommand({ lean: "forward" }), /lean is forward/],
  [() => toCommand(16), /The input is 16. Give controls/],
  [() => toInput({ throttle: 1 }), /\{"throttle":1} is not a command/],
  [() => mergeInputs([{}, { throttle: 0 / 0 }]), /throttle is NaN/],
  [() => mergeInputs([{ jump: true }]), /"jump" is not a control/],
  [(run) => advance(run, { throttle: 1 }), /takes one command. toCommand/],
  [(run) => advance(run, [{ throttle: 1 }]), /is not a command. toCommand/],
  [(run) => advance(run, 0.5), /0.5 is not a command/],
  [(run) => advance(run, -1), /-1 is not a command/],
  [(run) => advance(run, 0 / 0), /NaN is not a command/],
  [(run) => playTick(run, [() => ({ throttle: 1 })]), /is not a command/],
  [() => play({ mode: bmx, setup, inputs: [{ throttle: 1 }] }), /inputs\[0].ticks is undefined/],
  [() => play({ mode: bmx, setup, inputs: [{ ticks: 9, throtle: 1 }] }), /"throtle" is not a control/],
  [() => play({ mode: bmx, setup, inputs: [{ ticks: 9, seat: 1 }] }), /There is no seat 1/],
])("a mistake is refused before any tick runs: %$", (mistake, message) => {
  const run = bmx.create(setup);
  expect(() => mistake(run)).toThrow(message);
  expect(run.tick).toBe(0);
});
