import { expect, test } from "vitest";
import { keyName } from "./key-names.ts";

test("keys are named as they are printed", () => {
  const codes = ["KeyW", "Digit1", "Semicolon", "BracketLeft", "Numpad4", "PageUp", "Space", "F5"];
  expect(codes.map((code) => keyName({}, code))).toEqual([
    "W",
    "1",
    ";",
    "[",
    "Numpad 4",
    "Page Up",
    "Space",
    "F5",
  ]);
});

test("once one key is known to bear another's letter, the two never share a name", () => {
  expect(["KeyZ", "KeyW"].map((code) => keyName({ KeyZ: "W" }, code))).toEqual(["W", "Z"]);
});
