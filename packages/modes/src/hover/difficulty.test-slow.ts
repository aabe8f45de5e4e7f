// The ladder's riders, with a person's limits, against each difficulty. They are models, and no playtest.
import { describe, expect, test } from "vitest";
import { advance, HOVER_CUPS, HOVER_RIDERS, hover, hoverAutopilot, isFinished } from "../index.ts";
import { createPerson } from "../solver/person.test-helper.ts";

const BUILT_IN = HOVER_CUPS.flatMap(({ courses }) => courses.map(({ course }) => course));
/** These played no part in tuning the rivals. */
const SEEDED = [9201, 9202, 9203, 9204].map((seed) => hover.generate(seed, "air"));
const GIVE_UP = 300 * 120;

function wins(course, difficulty, rung, seed) {
  const setup = { course, rivals: true, difficulty };
  const run = hover.create(setup);
  const person = createPerson(hover, setup, run, seed, (seen) => hoverAutopilot(seen, HOVER_RIDERS[rung]));
  const { finishTick } = run.stores.Race;
  while (run.tick < GIVE_UP && run.field.every((bike) => finishTick[bike] === 0)) advance(run, person());
  return isFinished(run);
}

describe.each([...BUILT_IN, ...SEEDED])("on $name", (course) => {
  const winsIn = (tries, difficulty, rung) =>
    Array.from({ length: tries }).some((_, i) => wins(course, difficulty, rung, 101 + i));

  test("the rider who only steers and boosts wins on easy, and not on normal", () => {
    expect([winsIn(2, "easy", "steers"), winsIn(1, "normal", "steers")]).toEqual([true, false]);
  });

  test("the top rung wins on hard, and the one below it does not", () => {
    expect([winsIn(20, "hard", "tricks"), winsIn(2, "hard", "works")]).toEqual([true, false]);
  });
});

/** What each rival does in a race, as a list of its events' types. The player stays on the grid. */
function watchRivals(course, bike) {
  const run = hover.create({ course, rivals: true, difficulty: "easy", bike });
  const { Transform, Race } = run.stores;
  const { main, shortcut } = run.circuit.legs.find((leg) => leg.shortcut);
  const offLine = ({ x, z }) => Math.min(...main.marks.map((mark) => Math.hypot(mark.x - x, mark.z - z)));
  const [{ x, z }] = shortcut.marks.toSorted((a, b) => offLine(b) - offLine(a));
  const deeds = new Map(run.field.map((each) => [each, []]));
  while (run.tick < GIVE_UP && run.field.every((each) => Race.finishTick[each] === 0)) {
    advance(run, 0);
    for (const { type, entity } of run.events) deeds.get(entity).push(type);
    for (const [each, list] of deeds)
      if (Math.hypot(Transform.x[each] - x, Transform.z[each] - z) < 8) list.push("shortcut");
  }
  return run.field.map((each, i) => ({ bike: run.bikes[i], deeds: deeds.get(each) })).slice(1);
}

test("on easy, each rival shows its habit in most races, and three times as much as any other rival", () => {
  const habits = { racer: "start", cruiser: "pump", stunt: "trick", scout: "shortcut", sparrow: "turbo" };
  const rides = BUILT_IN.flatMap((course) => ["racer", "scout"].flatMap((bike) => watchRivals(course, bike)));
  const mean = (bike, count) => {
    const own = rides.filter((ride) => ride.bike === bike);
    return own.reduce((sum, { deeds }) => sum + count(deeds), 0) / own.length;
  };
  for (const [bike, habit] of Object.entries(habits)) {
    const often = (who) => mean(who, (deeds) => deeds.filter((deed) => deed === habit).length);
    const others = Object.keys(habits).filter((other) => other !== bike);
    expect
      .soft(
        mean(bike, (deeds) => deeds.includes(habit)),
        habit,
      )
      .toBeGreaterThan(0.5);
    expect.soft(often(bike), habit).toBeGreaterThan(3 * Math.max(...others.map(often)));
  }
});
