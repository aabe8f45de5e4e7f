import { describe, expect, test } from "vitest";
import { isFinished, play, readScenario, rover } from "../../index.ts";

const GO = { throttle: 1 };
const level = (x, z, bank = 0) => [x, z, 0, 15, bank];
const STRAIGHT = [level(0, 0), level(0, 700)];
const across = { x: 0, heading: 0, length: 80 };

function drive(course, inputs, setup = {}) {
  const events = [];
  const scenario = {
    course: { mode: "rover", tune: "air", path: STRAIGHT, length: 600, ...course },
    inputs,
    ...setup,
  };
  const run = play(readScenario(scenario), (each) => events.push(...each.events));
  const of = (type) => events.filter((event) => event.type === type);
  return { run, of, ...rover.summary(run), ...rover.pose(run) };
}

describe("a rille", () => {
  const course = {
    rilles: [{ ...across, z: 200, width: 24, depth: 20, rim: 1.8, meander: 0 }],
    checkpoints: [50],
  };

  test("is leapt at speed", () => {
    expect(drive(course, [{ ticks: 1800, ...GO }])).toMatchObject({
      crashes: 0,
      z: expect.toSatisfy((z) => z > 240),
    });
  });

  test.each([0.125, 0.25, 0.5])(
    "takes a rover at %d of the throttle, which is put back at its checkpoint",
    (throttle) => {
      const { of } = drive(course, [{ ticks: 2400, throttle }], { start: { z: 165, speed: 22 * throttle } });
      const [[fall], [back]] = [of("crash").filter(({ hazard }) => hazard), of("return")];
      expect([fall.hazard, back.z]).toEqual(["rille", 50]);
      expect(back.tick - fall.tick).toBeCloseTo(72, -1);
    },
  );
});

test("cutting across a hairpin is straying, and passes no gate", () => {
  const path = [
    level(0, 0),
    level(0, 100),
    level(0, 200),
    level(35, 235),
    level(70, 200),
    level(70, 100),
    level(70, 0),
  ];
  const { run, of } = drive({ path, checkpoints: [400], length: 450 }, [{ ticks: 900, ...GO }], {
    start: { z: 60, heading: 1.57 },
  });
  expect([of("crash")[0].hazard, of("return")[0].z, of("checkpoint"), isFinished(run)]).toEqual([
    "astray",
    0,
    [],
    false,
  ]);
});

test("a fork is as good as the path that it stands in for, and without it the same line strays", () => {
  const path = [level(0, 0), level(0, 60), level(70, 200), level(0, 340), level(0, 420)];
  const course = { path, checkpoints: [400], length: 430 };
  const forked = drive({ ...course, forks: [[level(0, 50), level(0, 350)]] }, [{ ticks: 3000, ...GO }]);
  expect([isFinished(forked.run), forked.of("checkpoint").length, forked.crashes]).toEqual([true, 1, 0]);
  expect(drive(course, [{ ticks: 3000, ...GO }]).of("crash")[0].hazard).toBe("astray");
});

test.each([0.3, -0.8, 1.5])("a bank turns back a rover that heads %d off the way, at a cost", (heading) => {
  const course = { path: [level(0, 0, 6), level(0, 700, 6)] };
  const [square, askew] = [0, heading].map((each) =>
    drive(course, [{ ticks: 900, ...GO }], { start: { heading: each, speed: 22 } }),
  );
  expect([askew.crashes, askew.of("return")]).toEqual([0, []]);
  expect(askew.z).toBeLessThan(square.z - 10);
  expect(askew.z).toBeGreaterThan(30);
});

describe("a flight from the flat", () => {
  const start = { speed: 20, fuel: 50 };
  const hop = [{ ticks: 1, hop: true }, { ticks: 240 }];

  test("costs a hop, and a perfect landing gives some of that back", () => {
    expect(drive({}, hop, { start }).ledger).toMatchObject({ fuel: 45, spent: 10, gained: 5 });
    expect(drive({}, [hop[0], { ticks: 240, ...GO }], { start }).ledger).toMatchObject({
      fuel: 40,
      gained: 0,
    });
  });

  test("burns fuel by the second, until there is none", () => {
    expect(drive({}, [{ ticks: 150, hop: true }], { start }).ledger.spent).toBeCloseTo(10 + 16, 0);
    const { run, ledger } = drive({}, [{ ticks: 200, hop: true }], { start: { ...start, fuel: 15 } });
    expect([ledger.fuel >= 0 && ledger.fuel < 0.2, run.stores.Rover.thrusting[run.player]]).toEqual([
      true,
      0,
    ]);
  });

  test("scores its time, times its tricks, times the chain, and a repeat is worth less", () => {
    const roll = [hop[0], { ticks: 150, drift: true, steer: 1 }, { ticks: 90 }];
    const { of, score, air, longestFlight } = drive({}, [...hop, ...roll, ...roll], { start });
    const flights = of("score").map(({ points, seconds, factor, chain }) => [
      factor,
      chain,
      points / (seconds * factor * chain),
    ]);
    expect(flights).toEqual(
      [
        [1, 1],
        [1.75, 2],
        [1.1875, 3],
      ].map((row) => [...row, expect.closeTo(100, 0)]),
    );
    expect(score).toBe(of("score").reduce((sum, { points }) => sum + points, 0));
    expect([air, longestFlight]).toEqual([expect.closeTo(4.8, 1), expect.closeTo(1.6, 1)]);
  });

  test("counts for nothing if it goes back along the way", () => {
    const reverse = { ticks: 840, throttle: -1 };
    const { of, score } = drive({}, [...hop, reverse, ...hop], { start: { ...start, z: 200 } });
    expect([of("land").length, score]).toEqual([2, expect.closeTo(160, -1)]);
  });

  test("is given up by going back, for that seat alone", () => {
    const inputs = [...hop, { ticks: 1, checkpoint: true }, ...hop.map((held) => ({ ...held, seat: 1 }))];
    const { run } = drive({}, inputs, { start, seats: 2 });
    expect([0, 1].map((seat) => rover.summary(run, seat).score)).toEqual([0, expect.closeTo(160, -1)]);
  });
});
