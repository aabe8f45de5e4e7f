import { hashText } from "hangtime/sim";
import { describe, expect, test } from "vitest";
import { generatedCourse, HOVER_RIDERS, hover, LIMITS, readCourse, toCommand } from "../../index.ts";
import { rideExactly, styled } from "./aiming.test-helper.ts";

const builtIn = hover.courses.filter(({ course }) => course.tune === "air");
const generated = [0, 1, 2, 3, LIMITS.seed].map((seed) => generatedCourse(hover, seed, "air"));

function ride(course, intent) {
  const events = [];
  const ticks = rideExactly({ course }, intent, (event) => events.push(event));
  return { ticks, of: (...types) => events.filter(({ type }) => types.includes(type)) };
}

describe.each([...builtIn, ...generated])("$id", ({ course }) => {
  test("is a valid file with short numbers, and a rider who only steers gets round it untouched", () => {
    const file = JSON.stringify(course);
    expect(readCourse(JSON.parse(file)).course).toEqual(course);
    expect(file).not.toMatch(/\.\d{3}/);
    const { ticks, of } = ride(course, styled(HOVER_RIDERS.steers));
    expect(ticks).toBeLessThan(130 * 120);
    expect(of("bump", "crash", "miss", "return")).toEqual([]);
  });

  test("the autopilot uses every mechanic, and has two flights of 1.5 s a lap", () => {
    const { of } = ride(course, styled({}));
    expect(of("bump", "crash", "miss", "return")).toEqual([]);
    expect(["start", "pump", "trick", "turbo", "boost"].filter((type) => of(type).length === 0)).toEqual([]);
    const [{ tick: half }] = of("lap");
    const long = of("land").filter(({ seconds }) => seconds >= 1.5);
    const inFirstLap = long.filter(({ tick }) => tick <= half).length;
    expect(Math.min(inFirstLap, long.length - inFirstLap)).toBeGreaterThanOrEqual(2);
  });
});

test("each built-in circuit has a landmark and a light of its own, and every kind of shortcut is somewhere", () => {
  for (const read of [({ landmark }) => landmark.kind, ({ light }) => light])
    expect(new Set(builtIn.map(({ course }) => read(course))).size).toBe(6);
  expect(new Set(builtIn.map(({ course }) => course.shortcuts[0].takes))).toEqual(
    new Set(["nerve", "boost"]),
  );
});

test.each(builtIn)(
  "on $id the shortcut saves time, but one over sand does not without boost",
  ({ course }) => {
    const [{ line, takes }] = course.shortcuts;
    const [[x, z], [toX, toZ]] = line;
    const gates = [
      [x, z],
      [toX, toZ],
    ].map((at) => course.gates.findIndex((gate) => gate.x === at[0] && gate.z === at[1]));
    const heading = Math.atan2(toX - x, toZ - z);
    /** From just before the first of its gates to the second (ticks). */
    function legTime(intent, meter) {
      const start = { x: x - Math.sin(heading), z: z - Math.cos(heading), heading, speed: 28, meter };
      const leg = {
        ...course,
        laps: 1,
        gates: [...course.gates.slice(gates[0]), ...course.gates.slice(0, gates[0])],
      };
      let ticks = Infinity;
      rideExactly({ course: leg, start }, intent, ({ type, index, tick }) => {
        if (type === "checkpoint" && index === 1) ticks = tick;
      });
      return ticks;
    }
    const round = (meter) => legTime(styled({ shortcuts: false, starts: false }), meter);
    expect(legTime(styled({ starts: false }), 0.3)).toBeLessThan(round(0.3) - 60);
    if (takes === "boost")
      expect(legTime(() => () => toCommand({ throttle: 1 }), 0)).toBeGreaterThan(round(0));
  },
);

// A link holds only the id, so a change here would make old links open another circuit.
test("circuits and seeds make what they always have", () => {
  const digests = [builtIn, generated].map((list) =>
    hashText(JSON.stringify(list.map(({ course }) => course))),
  );
  expect(digests).toMatchInlineSnapshot(`
    [
      "77cdbcec4682515d",
      "c9b46a6f2c6d575b",
    ]
  `);
});
