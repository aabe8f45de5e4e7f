import { HOVER_BIKE_NAMES, sin } from "hangtime/vehicles";
import { describe, expect, test } from "vitest";
import {
  advance,
  createLand,
  createWater,
  hover,
  play,
  readCourse,
  readScenario,
  SEA_BED,
  swellTerms,
  toCommand,
} from "../../index.ts";
import { rideExactly, styled } from "./aiming.test-helper.ts";

const AIR = { mode: "hover", tune: "air" };
const GO = { throttle: 1 };
const { course: bay } = hover.courses.find(({ id }) => id === "lighthouse-bay");

describe.each(HOVER_BIKE_NAMES)("the %s", (bike) => {
  /** How far up a straight it gets, turning back each time that its heading passes `swing`. */
  function weave(swing, lock, driftsBothWays) {
    const run = hover.create({ course: AIR, bike, start: { speed: 26 } });
    const { heading, z } = run.stores.Transform;
    let [way, letGoFor] = [1, 0];
    while (run.tick < 1200) {
      if (heading[run.player] * way > swing) [way, letGoFor] = [-way, 2];
      const drift = lock > 0 && letGoFor-- <= 0 && (driftsBothWays || way > 0);
      advance(run, toCommand({ ...GO, steer: way * lock, drift }));
    }
    return z[run.player];
  }

  test("gains nothing on a straight by any chain of drifts", () => {
    const chains = [0.1, 0.4, 0.6, 0.7, 0.8, 0.95, 1.1].flatMap((swing) => [
      weave(swing, 1, true),
      weave(swing, 0.3, true),
      weave(swing, 1, false),
    ]);
    expect(Math.max(...chains)).toBeLessThan(weave(Infinity, 0));
  });
});

test("the Stunt bike scores most off the same ramp", () => {
  const ramps = [{ x: 0, z: 20, heading: 0, length: 16, width: 9, height: 5 }];
  const scores = HOVER_BIKE_NAMES.map((bike) => {
    let points = 0;
    const course = { ...AIR, ramps, laps: 1, gates: [{ x: 0, z: 140, heading: 0, width: 30 }] };
    rideExactly({ course, bike, start: { speed: 30 } }, styled({}), (event) => (points += event.points ?? 0));
    return points;
  });
  expect(HOVER_BIKE_NAMES.filter((_, i) => scores[i] === Math.max(...scores))).toEqual(["stunt"]);
});

test("the summary adds up the flights that scored, and riding one wave over and over scores no more", () => {
  const scored = [];
  const run = play(readScenario({ course: bay, inputs: "autopilot" }), ({ events }) =>
    scored.push(...events.filter(({ type }) => type === "score")),
  );
  const { score, air, longestFlight } = hover.summary(run);
  expect(score).toBe(scored.reduce((sum, { points }) => sum + points, 0));
  expect(longestFlight).toBe(Math.max(...scored.map(({ seconds }) => seconds)));
  expect(air).toBeGreaterThan(5 * longestFlight);

  const waves = [{ length: 36, amplitude: 2, speed: 9, direction: 3 }];
  const course = { ...AIR, waves, gates: [{ x: 0, z: 500, heading: 0, width: 30 }] };
  const circles = (ticks) => {
    let flights = 0;
    const inputs = [{ ticks, ...GO, steer: 0.25 }];
    const circled = play(readScenario({ course, inputs }), ({ events }) => {
      flights += events.filter(({ type, seconds }) => type === "land" && seconds > 0.5).length;
    });
    return { flights, score: hover.summary(circled).score };
  };
  const [few, many] = [3600, 10_800].map(circles);
  expect(many.flights).toBeGreaterThan(2 * few.flights);
  expect(many.score).toBeLessThan(1.5 * few.score);
});

test("a wall stops a bike at any speed and angle, and only a flight clears it", () => {
  const walls = [{ x: 0, z: 50, heading: Math.PI / 2, length: 500, radius: 1.5, height: 4.5 }];
  const furthest = (course, start) => {
    let most = 0;
    const inputs = [{ ticks: 500, ...GO, boost: true }];
    play(readScenario({ course: { ...AIR, ...course }, start, inputs }), ({ stores, player }) => {
      most = Math.max(most, stores.Transform.z[player]);
    });
    return most;
  };
  for (const speed of [5, 30, 90])
    for (const heading of [0, 0.5, 1])
      expect(furthest({ walls }, { speed, heading, meter: 1 })).toBeLessThan(48.5);
  const ramps = [{ x: 0, z: 16, heading: 0, length: 16, width: 9, height: 4 }];
  expect(furthest({ walls, ramps }, { speed: 30 })).toBeGreaterThan(100);
});

test("what a scene is told of the water and the land is what the bikes ride", () => {
  const [{ sea }, land, water] = [hover.create({ course: bay }), createLand(bay), createWater(bay)];
  const chop = createWater({ waves: bay.waves });
  const kinds = new Set();
  for (let i = 0; i < 4000; i++) {
    const [x, z, time] = [((i * 37) % 400) - 70, ((i * 7.3) % 500) - 200, i / 100];
    const swells = bay.swells
      .map(swellTerms)
      .map(({ amplitude, perX, perZ, perSecond, sharp, radius, ...at }) => {
        const s = sin(perX * x + perZ * z - perSecond * time);
        const w = Math.min(1, Math.max(0, 2 - (2 * ((x - at.x) ** 2 + (z - at.z) ** 2)) / radius ** 2));
        return amplitude * w * w * (3 - 2 * w) * (s + sharp * (s * s - 0.5));
      });
    const height = swells.reduce((sum, each) => sum + each, chop.heightAt(x, z, time));
    expect(water.heightAt(x, z, time)).toBeCloseTo(height, 9);
    expect(sea.heightAt(x, z, time)).toBeCloseTo(Math.max(height, land.heightAt(x, z)), 9);
    expect(land.kindAt(x, z) === undefined).toBe(land.heightAt(x, z) === SEA_BED);
    kinds.add(land.kindAt(x, z));
  }
  expect(kinds).toEqual(new Set([undefined, "island", "sandbar", "ramp"]));
});

const [island] = bay.islands;
// biome-ignore format: a line for each fault
test.each([
  [{ swells: Array(9).fill(bay.swells[0]) }, "swells: 9 items is past the limit of 8"],
  [{ swells: [{ ...bay.swells[0], sharp: 1 }] }, "swells[0].sharp: 1 is outside 0 to 0.5"],
  [{ islands: [{ ...island, radius: 1 }] }, "islands[0].radius: 1 is outside 1.5 to 150"],
  [{ islands: [{ ...island, cliff: 9, height: 8 }] }, "islands[0].height: 8 is below its cliff, of 9"],
  [{ islands: [island, { ...island, x: 0, z: 0 }] }, "islands[1]: it covers the start"],
  [{ line: [[0, 0], [0, 20_000]] }, "line: it is 20000 m long, outside 20 to 10000"],
  [{ line: bay.line.toReversed() }, "gates[0]: the line does not pass through it in its turn"],
  [{ gates: bay.gates.slice(0, 1) }, "line: it needs two gates or more"],
  [{ line: undefined }, "shortcuts: they need a line"],
  [{ shortcuts: [{ takes: "nerve", line: [[0, 60], [0, 90]] }] }, "shortcuts[0]: it must begin at a gate, and end at the next"],
  [{ shortcuts: [...bay.shortcuts, ...bay.shortcuts] }, "shortcuts[1]: another shortcut leads to gates[4] already"],
])("bad file %# is refused, and says why", (change, message) => {
  expect(() => readCourse({ ...bay, ...change })).toThrow(message);
});
