import { bmx, play, readScenario, recordReplay } from "hangtime/modes";
import { expect, test, vi } from "vitest";
import { marksAt } from "../storage/marks.ts";
import { particulars, whyNotStock } from "./describe.ts";
import { ghostOf } from "./ghost.ts";

// Pixi reads this as it loads, and Node 20 has none.
vi.hoisted(() => vi.stubGlobal("navigator", { userAgent: "" }));

const spec = (fields) => readScenario({ inputs: [], ...fields });
const firstAir = bmx.courses[0].course;

test.each([
  [{ course: "first-air" }, ""],
  [{ course: "rover-42" }, "Seed 42"],
  [{ course: { ...firstAir, name: "Mine" } }, "A copy of First Air"],
  [{ course: { ...firstAir, finish: firstAir.finish - 1 } }, "Home-made course"],
  [{ course: { ...bmx.generate(42), finish: undefined } }, "Home-made course"],
  [{ course: "hover-1" }, "Racer · Time trial · Seed 1"],
  [{ course: "hover-1", bike: "scout", rivals: true }, "Scout · Race · Seed 1"],
])("%#: the particulars tell the bike, the event and where a course comes from", (fields, expected) => {
  expect(particulars(spec(fields))).toBe(expected);
});

test("a run of no ticks is judged as a set-up, and any other as a run", () => {
  expect(whyNotStock(recordReplay(spec({ course: "first-air" })))).toBeUndefined();
  const short = recordReplay(
    spec({ course: "first-air", start: { x: 50, speed: 1000 / 3 }, inputs: [{ ticks: 5 }] }),
  );
  expect(whyNotStock(short)).toBe(
    "Not stock: the start is changed (x 50, speed about 333.3); it does not finish.",
  );
});

test("a ghost from a run of several seats has its own seat's bike and time", () => {
  const course = { mode: "hover", laps: 1, gates: [40, 80].map((z) => ({ x: 0, z, heading: 0, width: 60 })) };
  const inputs = [
    { ticks: 1500, throttle: 1 },
    { seat: 1, ticks: 1500, throttle: -1 },
  ];
  const replay = recordReplay(spec({ course, seats: 2, bikes: ["sparrow", "scout"], inputs }));
  expect(replay.result.finished).toBe(false);
  const ghosts = [0, 1].map((seat) => ghostOf(replay, seat, marksAt(replay.mode, play(replay), seat)));
  expect(ghosts[0].label).toMatch(/^Ghost 0:0\d\.\d{3} · Sparrow · Race/);
  expect([ghosts[1].marks, ghosts[1].seat]).toEqual([{}, 1]);
  expect(ghosts[1].setup).toEqual({ course, bike: "scout" });
});
