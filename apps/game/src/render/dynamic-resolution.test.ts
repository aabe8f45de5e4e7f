import { expect, test } from "vitest";
import { createDynamicResolution } from "./dynamic-resolution.ts";

/** A machine that takes `full` seconds to draw at a resolution of 1, and shows frames on its display's beat. */
const machine =
  (full, hertz = 60) =>
  (resolution) =>
    Math.ceil(full * resolution * resolution * hertz) / hertz;

/** Plays for a while, and returns each frame's resolution and length. */
function play(scaler, lengthAt, seconds, ratio = 1) {
  const frames = [];
  for (let now = 0; now < seconds; now += frames.at(-1).length) {
    const resolution = scaler.resolution(ratio);
    frames.push({ resolution, length: lengthAt(resolution) });
    scaler.note(frames.at(-1).length, ratio);
  }
  return frames;
}

const resolutions = (frames) => [...new Set(frames.map(({ resolution }) => resolution))];

test("a fast machine stays sharp, through hitches too", () => {
  let count = 0;
  const hitching = () => (++count % 100 === 0 ? 2 : 1 / 60);
  expect(resolutions(play(createDynamicResolution(), hitching, 60, 3))).toEqual([3]);
});

test.each([
  ["a laptop with no graphics card", 1, 0.07, 30],
  ["a phone", 3, 0.004, 60],
])("%s soon gets its frames, and is then seldom disturbed", (_, ratio, full, rate) => {
  const scaler = createDynamicResolution();
  play(scaler, machine(full), 2.5, ratio);
  expect(machine(full)(scaler.resolution(ratio))).toBe(1 / rate);
  play(scaler, machine(full), 60, ratio);
  const frames = play(scaler, machine(full), 120, ratio);
  expect(frames.length / 120).toBeGreaterThan(0.97 * rate);
  expect(resolutions(frames)).toHaveLength(2);
});

test("however slow the machine, half a pixel is the least", () => {
  expect(Math.min(...resolutions(play(createDynamicResolution(), machine(1), 120)))).toBeCloseTo(0.512);
});

test("the picture comes back when the machine gets faster", () => {
  const scaler = createDynamicResolution();
  play(scaler, machine(0.1), 120);
  expect(scaler.resolution(1)).toBeLessThan(0.6);
  play(scaler, machine(0.005), 36);
  expect(scaler.resolution(1)).toBe(1);
});

test.each([
  [1, 30],
  [3, 30],
  [2, 20],
])("at a pixel ratio of %d, a display held to %d Hz ends up sharp and stays so", (ratio, hertz) => {
  const scaler = createDynamicResolution();
  play(scaler, machine(0.001, hertz), 12, ratio);
  expect(resolutions(play(scaler, machine(0.001, hertz), 120, ratio))).toEqual([ratio]);
});

test("when power saving halves the rate anyway, the pixels that were given up come back", () => {
  const scaler = createDynamicResolution();
  play(scaler, machine(0.003), 60, 3);
  expect(scaler.resolution(3)).toBeLessThan(2.4);
  play(scaler, machine(0.003, 30), 45, 3);
  expect(scaler.resolution(3)).toBe(3);
});

test("a spell in which nothing helps does not stop it from helping later", () => {
  const scaler = createDynamicResolution();
  play(scaler, () => 0.2, 20);
  expect(scaler.resolution(1)).toBe(1);
  play(scaler, machine(0.07), 2.5);
  expect(scaler.resolution(1)).toBeLessThan(0.7);
});

test.each([
  ["one frame that pauses the game", [1.3]],
  ["two frames of a third of a second", [0.33, 0.33]],
])(
  "%s, even of a still picture, goes straight to the lowest level, which a fast machine leaves again",
  (_, lengths) => {
    const scaler = createDynamicResolution(2);
    for (const seconds of [0.4, 1 / 60]) scaler.note(seconds, 2);
    expect(scaler.levelsDown(2)).toBe(0);
    for (const seconds of lengths) scaler.note(seconds, 2, true);
    expect(scaler.levelsDown(2)).toBe(2);
    play(scaler, machine(0.001), 8, 2);
    expect([scaler.levelsDown(2), scaler.resolution(2)]).toEqual([0, 2]);
  },
);
