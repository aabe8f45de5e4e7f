// Taking a vehicle's schedule apart, through the public entry point alone.
import { createWorld, hasComponent, query } from "bitecs";
import { describe, expect, test } from "vitest";
import { host, KINDS, lib } from "./host.test-helper.ts";

const WHOLES = { Hover: "HoverSystem", Rover: "RoverDriveSystem" };
const partsOf = (kind) =>
  Object.keys(lib).filter(
    (name) =>
      new RegExp(`^${kind}\\w+System$`).test(name) && ![WHOLES[kind], "HoverBumpSystem"].includes(name),
  );

/** Every field and event of a ride that uses every control. */
function ride(kind, replacements) {
  const terrain = { ...KINDS[kind].function(), ...(kind === "Rover" && { route: { cans: [[0, 9]] } }) };
  const game = host(kind, { terrain, replacements });
  const entity = game.spawn(kind === "Hover" ? { meter: 1 } : { stats: lib.ROVER_AIR });
  for (let phase = 0; phase < 12; phase++) {
    game.Controls.steer[entity] = game.Controls.lean[entity] = Math.cos(phase) / 2;
    for (const button of ["hop", "drift", "boost"]) game.Controls[button][entity] = phase % 2;
    game.run(50);
  }
  return { components: game.context.components, clock: game.context.surface?.clock, events: game.events };
}

describe.each(Object.keys(WHOLES))("%s", (kind) => {
  test.each(partsOf(kind))("%s is the part of that name, and the ride is another without it", (name) => {
    const whole = ride(kind);
    expect(ride(kind, { [name]: lib[name] })).toEqual(whole);
    expect(ride(kind, { [name]: [] })).not.toEqual(whole);
  });

  test("the whole can be replaced, but not along with one of its parts", () => {
    const steps = [];
    const Mine = () => (dt) => steps.push(dt);
    const { spawn, run, Transform } = host(kind, { replacements: { [WHOLES[kind]]: Mine } });
    const entity = spawn();
    run(2, 0.02);
    expect([steps, Transform.z[entity]]).toEqual([[0.02, 0.02], 0]);
    const replacements = { [WHOLES[kind]]: Mine, [`${kind}SteerSystem`]: Mine };
    expect(() => host(kind, { replacements })).toThrow(`${kind}SteerSystem is a part of ${WHOLES[kind]}`);
  });
});

test("a force put in before the move acts in that same step", () => {
  const Wind =
    ({ world, components: { Hover } }) =>
    (dt) => {
      for (const bike of query(world, [Hover])) Hover.vx[bike] += 100 * dt;
    };
  const replacements = { HoverMoveSystem: [Wind, lib.HoverMoveSystem] };
  const { spawn, run, Transform } = host("Hover", { terrain: {}, replacements });
  const bike = spawn();
  run(1, 0.1);
  expect(Transform.x[bike]).toBe(1);
});

test("a rover with a throttle of the host's own still hops and lands", () => {
  const Cruise =
    ({ components: { Rover } }) =>
    () =>
      Rover.speed.fill(40);
  const { spawn, run, events } = host("Rover", {
    terrain: { route: {} },
    replacements: { RoverThrottleSystem: Cruise },
  });
  spawn();
  run(200);
  expect(events).toMatchObject([{ type: "hop" }, { type: "land", z: expect.closeTo(120, -0.5) }]);
});

test.each(Object.keys(KINDS))("%s: the Airborne tag is already right when an event is heard", (kind) => {
  const seen = [];
  const world = createWorld();
  const game = host(kind, {
    world,
    heard: ({ entity }) => seen.push(hasComponent(world, entity, game.Airborne)),
  });
  const entity = game.spawn();
  while (seen.length < 2) lib[`step${kind}Site`](game.context, [entity], 1 / 60);
  expect(seen.slice(0, 2)).toEqual([true, false]);
});

test("stepHover is one bike's part of HoverSystem, and says when it takes off or lands", () => {
  const [own, plain] = [host("Hover"), host("Hover")];
  const [bike] = [own.spawn(), plain.spawn()];
  const { components, surface, emit } = plain.context;
  own.run(300);
  const changes = Array.from({ length: 300 }, () => {
    surface.clock[0] += 1 / 60;
    return lib.stepHover(components, bike, surface, 1 / 60, emit);
  });
  expect([components, plain.events]).toEqual([own.context.components, own.events]);
  expect(changes.filter(Boolean)).toHaveLength(own.events.length);
});
