import { expect, test } from "vitest";
import { createColumns, takePress } from "./index.ts";

test("a button is pressed once however long it is held, and for its own entity only", () => {
  const { button, held } = createColumns(2, ["button", "held"]);
  const presses = [0, 1, 1, 0, 0.5, 1, 0].map((value) => {
    button[1] = value;
    return [takePress(button, held, 1), takePress(button, held, 2)];
  });
  expect(presses.map(([first]) => Number(first))).toEqual([0, 1, 0, 0, 1, 0, 0]);
  expect(presses.some(([, second]) => second)).toBe(false);
});
