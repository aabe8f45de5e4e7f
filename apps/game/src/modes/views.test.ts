// What every mode's view promises, short of drawing.
import { MODES, play } from "hangtime/modes";
import { describe, expect, test, vi } from "vitest";
import { createHintPacer } from "../hud/pacing.ts";
import { controlName } from "../input/labels.ts";
import { findAction } from "../input/scheme.ts";
import { teaches } from "../session/courses.ts";
import { VIEWS } from "./views.ts";

// Pixi reads this as it loads, and Node 20 has none.
vi.hoisted(() => vi.stubGlobal("navigator", { userAgent: "" }));

test("every mode has a view", () => {
  expect(VIEWS.map(({ mode }) => mode.id)).toEqual(MODES.map(({ id }) => id));
});

describe.each(VIEWS)("$title", (view) => {
  const { controls, mode } = view;

  test.each(["keys", "pad"])("every action has a binding of its own on %s", (device) => {
    const bindings = controls.actions.map((action) => action[device]);
    expect(bindings).not.toContainEqual([]);
    expect(new Set(bindings.flat()).size).toBe(bindings.flat().length);
  });

  test("a touch player can pause, retry and rewind", () => {
    const names = ["pause", "restart", "rewind"].map((id) =>
      controlName(controls, findAction(controls, id), { inHand: "touch" }),
    );
    expect(names).toEqual(["Pause", "Retry", "Rewind"]);
  });

  const lessons = mode.courses.filter(({ id, course }) => teaches({ mode, courseId: id, setup: { course } }));

  test.each(lessons)("no lesson of $id is gone before it can be read", ({ course }) => {
    const pace = createHintPacer();
    const spells = [];
    play({ mode, setup: { course }, inputs: "autopilot" }, (run) => {
      const line = pace(view.coach(run, run.field[0]), run.tick);
      if (line !== spells.at(-1)?.line || run.tick === 0) spells.push({ line, ticks: 0 });
      if (spells.length > 0) spells.at(-1).ticks++;
    });
    expect(spells.slice(1, -1).filter(({ line, ticks }) => line && ticks < 2 * 120)).toEqual([]);
  });

  test.each(lessons)("$id teaches, in the names of real actions", ({ course }) => {
    const lines = new Set([view.prompt]);
    play({ mode, setup: { course }, inputs: "autopilot" }, (run) =>
      lines.add(view.coach(run, run.field[0]) ?? ""),
    );
    expect(lines.size).toBeGreaterThan(3);
    for (const [, id] of [...lines].join().matchAll(/\{(\w+)\}/g))
      expect(findAction(controls, id).id).toBe(id);
  });
});
