// Each finding in docs/engines.md, with no adapter and no law, so that neither can be its cause.
import R2 from "@dimforge/rapier2d-compat";
import R3 from "@dimforge/rapier3d-compat";
import Matter from "matter-js";
import { Chain, Circle, Serializer, World } from "planck";
import { describe, expect, test } from "vitest";

await Promise.all([R2.init(), R3.init()]);

const range = (count) => Array.from({ length: count }, (_, i) => i);

/** Level ground with a seam at each x. */
const level2d = (xs, isMended) =>
  R2.ColliderDesc.polyline(
    new Float32Array(xs.toReversed().flatMap((x) => [x, 0])),
    null,
    isMended ? R2.PolylineFlags.ORIENTED : 0,
  );
const level3d = (xs, isMended) =>
  R3.ColliderDesc.trimesh(
    new Float32Array(xs.flatMap((x) => [x, 0, -5, x, 0, 5])),
    new Uint32Array(range(xs.length - 1).flatMap((i) => [0, 1, 2, 2, 1, 3].map((corner) => 2 * i + corner))),
    isMended ? R3.TriMeshFlags.FIX_INTERNAL_EDGES : 0,
  );

describe.each([
  ["Rapier 2D", R2, level2d, 0.11],
  ["Rapier 3D", R3, level3d, 0.06],
])("%s", (_, R, level, height) => {
  /** A ball's position and velocity after each tick. */
  function roll(ground, [x, y, vx, vy], ticks, maxCcdSubsteps = 1) {
    const world = new R.World({ x: 0, y: -9.81, z: 0 });
    world.integrationParameters.maxCcdSubsteps = maxCcdSubsteps;
    world.createCollider(ground);
    const ball = world.createRigidBody(
      R.RigidBodyDesc.dynamic().setTranslation(x, y, 0).setLinvel(vx, vy, 0),
    );
    world.createCollider(R.ColliderDesc.ball(0.5), ball);
    const states = range(ticks).map(() => {
      world.step();
      return { ...ball.translation(), v: ball.linvel() };
    });
    world.free();
    return states;
  }

  test("a ball at 10 m/s hops at seams a metre apart, unless the ground is flagged", () => {
    const hop = (isMended) =>
      Math.max(...roll(level(range(20), isMended), [1, 0.5, 10, 0], 60).map(({ y }) => y - 0.5));
    expect(hop(false)).toBeCloseTo(height, 2);
    expect(hop(true)).toBeLessThan(0.001);
  });

  test("a fast ball that is stopped short at the ground keeps a whole tick's gravity, unless CCD has a second substep", () => {
    const gain = (substeps) =>
      Math.max(
        ...range(20).map((i) => {
          const start = 3 + i / 50;
          const energies = roll(level([-50, 50]), [0, start, 0, -20], 12, substeps).map(
            ({ y, v }) => y + v.y ** 2 / 19.62,
          );
          return Math.max(...energies) - (start + 400 / 19.62);
        }),
      );
    expect(gain(1)).toBeCloseTo(0.33, 2);
    expect(gain(2)).toBeLessThan(0.001);
  });

  test("a ball that lands beside a seam goes one way and its mirror image another, unless the ground is flagged", () => {
    const gap = (isMended) => {
      const [a, b] = [1, -1].map((way) =>
        roll(level([-31, -1, 1, 31], isMended), [-0.65 * way, 2.4, 2.2 * way, 0], 60).at(-1),
      );
      return Math.abs(a.x + b.x);
    };
    expect(gap(false)).toBeGreaterThan(0.4);
    expect(gap(true)).toBeLessThan(0.001);
  });

  test("at 10 km a ball at 0.1 m/s does not move, and at 100 m it does", () => {
    const moved = (x) => roll(level([-1, 1]), [x, 100, 0.1, 0], 60).at(-1).x - x;
    expect(moved(10_000)).toBe(0);
    expect(moved(100)).toBeCloseTo(0.1, 2);
  });
});

test("planck's serializer drops the contacts' impulses, so a copy strays unless warm starting is off", () => {
  function gap(warmStarting) {
    const world = new World({ gravity: { x: 0, y: -9.81 }, warmStarting });
    world.createBody().createFixture(
      new Chain([
        { x: -30, y: 0 },
        { x: 30, y: 0 },
      ]),
    );
    world.createDynamicBody({ position: { x: 0, y: 0.635 } }).createFixture(new Circle(0.5), { density: 1 });
    const ballIn = (each) =>
      [each.getBodyList(), each.getBodyList().getNext()].find((body) => body.isDynamic());
    const push = (each) => {
      ballIn(each).applyForceToCenter({ x: -3.5, y: 0 });
      each.step(1 / 60);
    };
    for (const _ of range(16)) push(world);
    const copy = Serializer.fromJson(JSON.parse(JSON.stringify(Serializer.toJson(world))));
    copy.setWarmStarting(warmStarting);
    return Math.max(
      ...range(60).map(() => {
        for (const each of [world, copy]) push(each);
        return Math.abs(ballIn(world).getPosition().x - ballIn(copy).getPosition().x);
      }),
    );
  }
  expect(gap(true)).toBeGreaterThan(0);
  expect(gap(true)).toBeLessThan(1e-12);
  expect(gap(false)).toBe(0);
});

describe("matter-js", () => {
  const { Bodies, Body, Composite, Engine } = Matter;
  const slab = (left, right) =>
    Bodies.rectangle((left + right) / 2, 200, right - left, 400, { isStatic: true });
  const tiles = () => range(40).map((i) => slab(40 * i - 80, 40 * i - 40));

  /** A ball's position after each tick. y is down, and the ground is at 0. */
  function roll(ground, [x, y, pixelsASecond], ticks, substeps = 1, push = (_tick) => 0) {
    const engine = Engine.create();
    const ball = Bodies.circle(x, y, 20);
    Body.setVelocity(ball, { x: pixelsASecond / 60, y: 0 });
    Composite.add(engine.world, [...ground, ball]);
    return range(ticks).map((tick) => {
      Body.applyForce(ball, ball.position, { x: (push(tick) * ball.mass) / 1000, y: 0 });
      for (const _ of range(substeps)) Engine.update(engine, 1000 / 60 / substeps);
      return { ...ball.position };
    });
  }

  test("a ball at 2,000 px/s goes through a wall of 4 px, unless there are substeps", () => {
    const end = (substeps) =>
      roll([Bodies.rectangle(0, 0, 4, 2000, { isStatic: true })], [-56, 0, 2000], 10, substeps).at(-1).x;
    expect(end(1)).toBeGreaterThan(20);
    expect(end(16)).toBeLessThan(0);
  });

  test("a ball at up to 2,000 px/s hops on tiles, and not on one slab with substeps", () => {
    const hop = (ground, substeps) =>
      Math.max(
        ...[500, 1000, 1500, 2000]
          .flatMap((speed) => roll(ground, [0, -20, speed], 40, substeps))
          .map(({ y }) => -20 - y),
      );
    expect(hop(tiles(), 1)).toBeCloseTo(56, 0);
    expect(hop([slab(-80, 1520)], 16)).toBeLessThan(0.8);
  });

  test("a ball that is set down beside a seam is pushed away from it, and not on one slab", () => {
    const drift = (ground) => Math.abs(roll(ground, [35.88, -20, 0], 180).at(-1).x - 35.88);
    expect(drift(tiles())).toBeCloseTo(0.8, 1);
    expect(drift([slab(-80, 1520)])).toBeLessThan(0.1);
  });

  test("a ball that lands on a seam goes one way and its mirror image another", () => {
    const ground = () => [slab(-1240, -40), slab(-40, 40), slab(40, 1240)];
    const gaps = range(20).map((i) => {
      const [a, b] = [1, -1].map((way) => roll(ground(), [0, -27.4, (200 + 10 * i) * way], 30).at(-1));
      return Math.abs(a.x + b.x);
    });
    expect(Math.max(...gaps)).toBeCloseTo(13, 0);
  });

  test("a ball that is pushed to and fro beside a seam runs another way 400,000 px from the origin", () => {
    const push = (tick) => (tick < 21 ? 1 : tick < 45 ? -1 : 0.315);
    const [here, far] = [0, 400_000].map(
      (x) => roll([slab(x - 1200, x), slab(x, x + 1200)], [x, -40.68, -292], 62, 1, push).at(-1).x - x,
    );
    expect(Math.abs(here - far)).toBeCloseTo(2, 1);
  });
});
