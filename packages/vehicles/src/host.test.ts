// What a host may do with any of the three vehicles, through the public entry point alone.
import { addComponent, addEntity, createWorld, getAllEntities, query, removeEntity } from "bitecs";
import { describe, expect, test } from "vitest";
import { floorIt, host, KINDS, lib, poseOf, rideAlone } from "./host.test-helper.ts";

describe.each(Object.keys(KINDS))("%s", (kind) => {
  test.each([
    ["function", 30],
    ["array", 50],
    ["function", 240],
  ])("jumps and lands on a host's height %s at %i Hz", (form, hertz) => {
    const { spawn, run, events, world, Transform, Airborne } = host(kind, { terrain: KINDS[kind][form]() });
    const entity = spawn();
    for (let tick = 0; tick < 9 * hertz; tick++) {
      run(1, 1 / hertz);
      const above = Transform.y[entity] - KINDS[kind].heightAt(Transform.x[entity], Transform.z[entity]);
      expect(above).toBeGreaterThan(-0.07);
      expect(query(world, [Airborne]).length).toBe(Airborne.on[entity]);
    }
    expect(
      events
        .slice(0, 2)
        .map(({ type }) => type)
        .join(),
    ).toMatch(/^(launch|hop),(land|crash)$/);
  });

  test("rides the same while others are spawned and removed around it", () => {
    const busy = host(kind);
    const far = { x: 1000 };
    let other = busy.spawn(far);
    const entity = busy.spawn();
    for (let i = 0; i < 10; i++) {
      busy.run(30);
      removeEntity(busy.world, other);
      const left = poseOf(busy, other);
      busy.run(6);
      expect(poseOf(busy, other)).toEqual(left);
      other = busy.spawn(far);
    }
    expect(poseOf(busy, entity)).toEqual(rideAlone(kind, 360).pose);
  });

  test("may be removed by the handler of its own event", () => {
    const { spawn, run, world, events } = host(kind, { heard: ({ entity }) => removeEntity(world, entity) });
    spawn();
    run(300);
    expect([events.length, getAllEntities(world).length]).toEqual([1, 0]);
  });

  test("placed in mid-air, it is no longer tagged Airborne, and a host's own fields stay", () => {
    const Transform = { ...lib.createTransform(8), scale: new Float64Array(9) };
    const { spawn, run, world, context, Airborne } = host(kind, { shared: { Transform } });
    const entity = spawn();
    Transform.scale[entity] = 2;
    for (let i = 0; i < 300 && !Airborne.on[entity]; i++) run(1);
    expect(query(world, [Airborne])).toHaveLength(1);
    lib[`place${kind}`](context, entity, { x: 3 });
    expect([query(world, [Airborne]).length, Transform.x[entity], Transform.scale[entity]]).toEqual([
      0, 3, 2,
    ]);
  });

  test("rides the same with no ECS", () => {
    const components = lib[`create${kind}Components`](1);
    const events = [];
    const site = lib[`create${kind}Site`]({
      components,
      ...KINDS[kind].function(),
      emit: (e) => events.push(e),
    });
    lib[`init${kind}`](site, 1, KINDS[kind].start);
    floorIt(components, 1);
    for (let i = 0; i < 360; i++) lib[`step${kind}Site`](site, [1], 1 / 60);
    expect({ pose: poseOf(components, 1), events }).toEqual(rideAlone(kind, 360));
    expect(() => lib[`step${kind}Site`](site, [1], 16)).toThrow(/dt is 16/);
  });
});

test("all three share one world and one Transform with a host's entities, each at its own rate", () => {
  const [world, shared] = [createWorld(), lib.createVehicleComponents(8)];
  const Health = [];
  const tree = addEntity(world, shared.Transform, Health);
  shared.Transform.y[tree] = 5;
  const hosts = Object.keys(KINDS).map((kind) => host(kind, { world, shared }));
  const entities = hosts.map(({ spawn }) => spawn());
  for (const entity of entities) addComponent(world, entity, Health);
  const hertz = [120, 30, 60];
  for (let frame = 0; frame < 180; frame++)
    for (const [i, { run }] of hosts.entries()) run(hertz[i] / 30, 1 / hertz[i]);

  for (const [i, kind] of Object.keys(KINDS).entries()) {
    const alone = host(kind);
    alone.spawn();
    alone.run(6 * hertz[i], 1 / hertz[i]);
    expect(poseOf(shared, entities[i])).toEqual(poseOf(alone, 1));
    expect(hosts[i].events).toEqual(alone.events.map((event) => ({ ...event, entity: entities[i] })));
  }
  expect([shared.Transform.y[tree], query(world, [Health]).length]).toEqual([5, 4]);
});

describe("one system, taken alone", () => {
  const LIP = {
    ground: [
      [0, 0],
      [100, 0, 1],
      [200, -100],
    ],
  };
  function alone(System, start, prepare = undefined) {
    const bmx = host("Bmx", { terrain: LIP });
    const bike = bmx.spawn(start);
    prepare?.(bmx, bike);
    const system = System(bmx.context);
    for (let i = 0; i < 50; i++) system(1 / 50);
    return { ...bmx, bike };
  }
  const drop = ({ Transform, Airborne }, bike) => {
    Transform.y[bike] = 0.1;
    Airborne.on[bike] = 1;
  };

  test("RiderSystem pedals, and moves nothing", () => {
    const { Bmx, Transform, bike } = alone(lib.RiderSystem, { speed: 0, stats: { drag: 0 } });
    expect([Bmx.speed[bike], Transform.x[bike]]).toEqual([expect.closeTo(240), 0]);
  });

  test("RideSystem rolls, as far as a lip that it cannot hold", () => {
    const { Transform, bike } = alone(lib.RideSystem, {});
    expect(Transform.x[bike]).toBe(99);
  });

  test("LaunchSystem finds the lip, and leaves the flight to the host", () => {
    const { events, Bmx, bike } = alone(lib.LaunchSystem, { x: 95 });
    expect([events, Bmx.vx[bike]]).toEqual([[{ type: "launch", entity: bike, x: 99, speed: 400 }], 400]);
  });

  test("LandingSystem judges a flight that the host began", () => {
    expect(alone(lib.LandingSystem, { x: 5 }, drop).events).toMatchObject([{ type: "land", x: 5 }]);
  });

  test("FlightSystem falls", () => {
    const { Transform, bike } = alone(lib.FlightSystem, {}, drop);
    expect(Transform.y[bike]).toBeCloseTo(0.1 - 310);
  });

  test("HoverSystem flies bikes through each other, and HoverBumpSystem only parts them", () => {
    const { context, spawn, Transform } = host("Hover", { terrain: {} });
    const [left, right] = [spawn({ x: -0.1 }), spawn({ x: 0.1 })];
    lib.HoverSystem(context)(1 / 50);
    expect([Transform.x[right], Transform.z[right]]).toEqual([0.1, expect.closeTo(0.5, 1)]);
    lib.HoverBumpSystem(context)(1 / 50);
    expect(Transform.x[right] - Transform.x[left]).toBeGreaterThan(0.89);
  });
});
