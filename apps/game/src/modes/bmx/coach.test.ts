import { advance, bmx, bmxAutopilot, isFinished } from "hangtime/modes";
import { expect, test } from "vitest";
import { createHintPacer } from "../../hud/pacing.ts";
import { bmxCoach } from "./coach.ts";

const { course } = bmx.courses.find(({ id }) => id === "lift-off");
const NOVICE = { turns: 0, pumps: false, pops: false, grabs: false };
const ASKS = ["match the slope", "in the dip", "to pop", "to grab", "to backflip", "the gap"];

/** Each line as it is shown, with the tick that it came up on and the take-offs under it. */
function coached(skillsAt) {
  const run = bmx.create({ course });
  const pace = createHintPacer();
  const spells = [];
  while (!isFinished(run)) {
    advance(run, bmxAutopilot(run, skillsAt(run.stores.Race.checkpoints[run.player]))());
    // The game asks on each tick, and again for each frame.
    bmxCoach(run, run.player);
    const line = pace(bmxCoach(run, run.player), run.tick);
    if (line !== spells.at(-1)?.line) spells.push({ line, since: run.tick, launches: [] });
    if (run.events.some(({ type }) => type === "launch")) spells.at(-1).launches.push(run.tick);
  }
  return spells;
}

const praisesIn = (spells) => spells.flatMap(({ line }) => line.match(/^Good (\w+)/)?.[1] ?? []);

test("a novice gets each lesson in turn, 1.5 s or more before the jump for it, and no false praise", () => {
  const spells = coached(() => NOVICE);
  const asks = spells.filter(({ line }) => ASKS.some((words) => line.includes(words)));
  expect(asks.map(({ line }) => line)).toEqual(ASKS.map((words) => expect.stringContaining(words)));
  expect(asks.filter(({ since, launches }) => !(launches[0] - since >= 180))).toEqual([]);
  expect(praisesIn(spells)).toEqual([]);
});

test.each([
  ["pump", 1, { pumps: true }],
  ["pop", 2, { pops: true }],
  ["grab", 3, { grabs: true }],
  ["flip", 4, { turns: 1 }],
])("a novice who manages a %s when asked is told so", (name, lesson, skill) => {
  expect(praisesIn(coached((passed) => ({ ...NOVICE, ...(passed === lesson && skill) })))).toEqual([name]);
});

test("even at an expert's pace, no line is gone before it can be read", () => {
  const spells = coached(() => ({}));
  expect(spells.filter(({ since }, i) => spells[i + 1]?.since - since < 200)).toEqual([]);
});
