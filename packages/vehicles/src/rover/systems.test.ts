import { createWorld, hasComponent, query, removeEntity } from "bitecs";
import { expect, test, vi } from "vitest";
import {
  createBmxComponents,
  createBmxContext,
  createBmxSystems,
  createGround,
  createRoverComponents,
  createRoverContext,
  createRoverSite,
  driveRover,
  forecastHop,
  initRover,
  RoverDriveSystem,
  rollingTerrain,
  spawnBmx,
  spawnRover,
} from "../index.ts";

/** A host's world, with one rover in it. */
function host(options = {}, start = {}, hertz = 120) {
  const components = createRoverComponents(8);
  const events = [];
  const context = createRoverContext({
    world: createWorld(),
    components,
    emit: (e) => events.push(e),
    ...options,
  });
  const system = RoverDriveSystem(context);
  const rover = spawnRover(context, start);
  const drive = (seconds, controls = {}) => {
    for (const name of ["throttle", "steer", "hop"]) components.Controls[name][rover] = controls[name] ?? 0;
    for (let i = 0; i < Math.round(seconds * hertz); i++) system(1 / hertz);
  };
  const at = () => ({ x: components.Transform.x[rover], z: components.Transform.z[rover] });
  return { ...components, context, events, rover, drive, at };
}

test("with no terrain or route it drives on flat ground at groundY, past the test cans", () => {
  const { drive, events, Transform, Rover, rover } = host({ groundY: -7 });
  drive(5, { throttle: 1 });
  expect([Transform.y[rover], Rover.speed[rover], Rover.ticks[rover]]).toEqual([-7, 15, 600]);
  expect(events.map(({ type, id, z }) => [type, id, z])).toEqual(
    [0, 1, 2].map((id) => ["can", id, 20 * (id + 1)]),
  );
});

test("on a host's terrain there are no test cans, and the rover lies on the slope", () => {
  const { drive, events, Transform, rover, at } = host({
    terrain: { heightAt: (x, z) => 0.2 * z - 0.1 * x },
  });
  drive(5, { throttle: 1 });
  expect(events).toEqual([]);
  expect(Transform.y[rover]).toBe(0.2 * at().z);
  expect(Transform.pitch[rover]).toBeCloseTo(Math.atan(0.2));
  expect(Transform.roll[rover]).toBeCloseTo(Math.atan(0.1));
});

test("the throttle brakes and then reverses, and steering has a little authority at rest", () => {
  const { drive, Rover, Transform, rover } = host({}, { speed: 14 });
  drive(1, { throttle: -1 });
  expect(Rover.speed[rover]).toBeCloseTo(0);
  drive(1, { steer: 1 });
  expect(Transform.heading[rover]).toBeCloseTo(0.4 * 1.3);
  drive(3, { throttle: -1 });
  drive(1, { throttle: -1, steer: -1 });
  expect(Rover.speed[rover]).toBe(-6);
  expect(Transform.heading[rover]).toBeCloseTo(0.4 * 1.3 - 1.3);
});

test.each([30, 60, 144])(
  "at %i Hz a hop lasts three seconds, with Airborne on for the host to query",
  (hertz) => {
    const { drive, context, Airborne, rover, events } = host({ route: {} }, { speed: 10 }, hertz);
    drive(2.9, { hop: 1 });
    expect(hasComponent(context.world, rover, Airborne)).toBe(true);
    drive(1, { hop: 1 });
    expect(hasComponent(context.world, rover, Airborne)).toBe(false);
    expect(events).toMatchObject([
      { type: "hop", z: 0 },
      { type: "land", z: expect.closeTo(30, 0), crater: false },
    ]);
  },
);

test("a hop over relief comes down where it was forecast to", () => {
  for (let z = 0; z < 200; z += 25) {
    const terrain = rollingTerrain({ height: 6, wavelength: 200 });
    const { drive, context, rover, events } = host({ terrain }, { z, speed: 15, heading: 0.2 });
    const forecast = forecastHop(context, rover);
    drive(9, { hop: 1 });
    expect(Math.hypot(events[1].x - forecast.x, events[1].z - forecast.z)).toBeLessThan(0.5);
  }
});

test("a crater holds the rover at its edge, refuses a hop for free, and then lets it drive out", () => {
  const spendHop = vi.fn(() => true);
  const { drive, events, at } = host(
    { route: { craters: [[0, 20, 5]] }, rules: { spendHop } },
    { speed: 15 },
  );
  drive(1.1, { throttle: 1 });
  drive(2.3, { throttle: 1, hop: 1 });
  expect(at().z).toBeCloseTo(15);
  drive(4, { throttle: 1 });
  expect(at().z).toBeGreaterThan(25);
  expect(events).toMatchObject([{ type: "stall", seconds: 2.5 }]);
  expect(spendHop).not.toHaveBeenCalled();
});

test("a landing on a boulder is pushed out along its radius", () => {
  const { drive, at } = host({ route: { boulders: [[-1, 30, 3]] } }, { speed: 10 });
  drive(3.01, { hop: 1 });
  expect(at().x).toBeCloseTo(3.9, 1);
});

test("a landing with no free spot near it goes back along the hop to the last one", () => {
  const boulders = Array.from({ length: 400 }, (_, i) => [3 * (i % 20) - 30, 20 + 3 * Math.floor(i / 20), 2]);
  const { drive, events } = host({ route: { boulders } }, { x: 0.5, speed: 15 });
  drive(4, { hop: 1 });
  expect(events[1]).toMatchObject({ type: "land", x: 0.5, z: expect.closeTo(16.1, 0) });
});

test("a huge boulder at the coordinate limit stops a rover at the speed limit", () => {
  const { drive, at } = host({ route: { boulders: [[1e8, 1e8, 5e7]] } }, { x: 1e8, z: 4.99e7, speed: 1e6 });
  drive(0.2);
  expect(at().z).toBeCloseTo(5e7 - 1.9, 4);
});

test("each rover has its own cans, and one that takes a removed rover's id starts afresh", () => {
  const { context, drive, events, rover } = host({}, { z: 20 });
  const other = spawnRover(context, { z: 20 });
  drive(0.1);
  removeEntity(context.world, other);
  drive(0.1);
  expect(spawnRover(context, { z: 20 })).toBe(other);
  drive(0.1);
  expect(events.map(({ entity }) => entity)).toEqual([rover, other, other]);
});

test("a rover and a BMX share a world and its stores, and neither's systems touch the other", () => {
  const { context, drive, events, rover, Transform, Airborne } = host({ route: {} });
  const components = createBmxComponents(8, context.components);
  const ground = createGround([
    [0, 50],
    [100, 50],
  ]);
  const bmx = createBmxContext({
    world: context.world,
    components,
    ground,
    emit: (event) => events.push(event),
  });
  const [bike, systems] = [spawnBmx(bmx), createBmxSystems(bmx)];
  for (let i = 0; i < 120; i++) {
    drive(1 / 120, { hop: 1 });
    for (const system of systems) system(1 / 120);
  }
  expect([...query(context.world, [Airborne])]).toEqual([rover]);
  expect([Transform.y[bike], Transform.y[rover]]).toEqual([50, expect.closeTo(1.62)]);
  expect(events).toMatchObject([{ type: "hop" }]);
});

test("the controls setting points an action at any column", () => {
  const hop = new Float64Array(9);
  const { drive, events, rover } = host({ controls: { hop } });
  drive(0.1, { hop: 1 });
  expect(events).toEqual([]);
  hop[rover] = 1;
  drive(0.1);
  expect(events).toMatchObject([{ type: "hop" }]);
});

test("debugLog is off by default, and prints a line for each of the four events", () => {
  const log = vi.spyOn(console, "log").mockImplementation(() => {});
  for (const debugLog of [undefined, true]) {
    host({ debugLog, route: { cans: [[0, 9]], craters: [[0, 30, 5]] } }, { speed: 10 }).drive(4, { hop: 1 });
  }
  const lines = log.mock.calls.map(([line]) => line);
  log.mockRestore();
  expect(lines.map((line) => line.split(" ")[4])).toEqual(["hop", "can", "land", "stall"]);
  expect(lines[0]).toBe('rover 1, tick 1: hop {"x":0,"z":0}');
});

test("the plain functions need no world", () => {
  const site = createRoverSite({ components: createRoverComponents(1) });
  initRover(site, 0, { speed: 10, stats: { drag: 0 } });
  driveRover(site, 0, 0.5);
  expect(site.components.Transform.z[0]).toBe(5);
});

test("misuse says what to do", () => {
  expect(() => host({ route: { boulders: [[0, 1]] } })).toThrow("boulders[0] is [0, 1]. Give [x, z, radius]");
  expect(() => host({}, { stats: { topSpeed: -1 } })).toThrow("topSpeed is -1. Give a value from 0");
  expect(() => host({}, { x: Number.NaN })).toThrow("A rover's x is NaN");
});
