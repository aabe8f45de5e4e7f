import { hover, play } from "hangtime/modes";
import { expect, test } from "vitest";
import { hoverRescue } from "./messages.ts";

function rescuesOf(inputs) {
  const lines = new Set();
  play({ mode: hover, setup: { course: hover.courses[0].course }, inputs }, (run) =>
    lines.add(hoverRescue(run, run.field[0])),
  );
  return [...lines].filter(Boolean);
}

test("a rider who drives straight out to sea is told the way back, and one on the circuit is not", () => {
  expect(rescuesOf([{ ticks: 1800, throttle: 1 }])).toEqual([expect.stringContaining("{checkpoint}")]);
  expect(rescuesOf("autopilot")).toEqual([]);
});
