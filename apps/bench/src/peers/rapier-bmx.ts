import RAPIER from "@dimforge/rapier2d-deterministic-compat";
import { TICK_SECONDS } from "hangtime/sim";
import type { Ride } from "../ride.ts";
import { BIKE, bikeStart, GRAVITY, GROUND_LINE, UNITS_PER_METRE, WHEEL_SPIN } from "./bike.ts";

await RAPIER.init();

/** Rapier's collision groups: what a collider is, then what it meets. Bikes meet only the ground. */
const [GROUND, VEHICLE] = [0x0001_0002, 0x0002_0001];

/** `line` is the ground, which Rapier's snapshots hold too. */
export function bmx(count: number, line = GROUND_LINE): Ride & { world: RAPIER.World } {
  const world = new RAPIER.World({ x: 0, y: -GRAVITY });
  world.timestep = TICK_SECONDS;
  const vertices = Float32Array.from(line.flatMap(({ x, y }) => [x, y]));
  world.createCollider(
    RAPIER.ColliderDesc.polyline(vertices).setCollisionGroups(GROUND).setFriction(BIKE.friction),
  );
  const bikes = Array.from({ length: count }, (_, i) => addBike(world, i));
  const poses = bikes.map(() => ({ x: 0, y: 0, angle: 0 }));
  return {
    world,
    run(ticks: number): void {
      for (let tick = 0; tick < ticks; tick++) {
        world.step();
        for (let i = 0; i < count; i++) {
          bikes[i].translation(poses[i]);
          poses[i].angle = bikes[i].rotation();
        }
      }
    },
    reached: (bike: number): number => bikes[bike].translation().x * UNITS_PER_METRE,
  };
}

/** One bike, on little enough ground that the snapshot is mostly of the bike. */
export function rollback(): { bytes: number; act(): void } {
  const { world, run } = bmx(1, GROUND_LINE.slice(0, 40));
  run(120);
  return {
    bytes: world.takeSnapshot().byteLength,
    act: () => RAPIER.World.restoreSnapshot(world.takeSnapshot()).free(),
  };
}

export function resimulate(riders: number, ticks: number, savesEach: boolean): () => void {
  const { world, run } = bmx(riders, GROUND_LINE.slice(0, 40));
  run(120);
  const saved = world.takeSnapshot();
  return () => {
    const restored = RAPIER.World.restoreSnapshot(saved);
    for (let tick = 0; tick < ticks; tick++) {
      restored.step();
      if (savesEach || tick === ticks - 1) restored.takeSnapshot();
    }
    restored.free();
  };
}

function addBike(world: RAPIER.World, index: number): RAPIER.RigidBody {
  const { x, y, speed } = bikeStart(index);
  function addPart(ahead: number, shape: RAPIER.ColliderDesc): RAPIER.RigidBody {
    const body = world.createRigidBody(
      RAPIER.RigidBodyDesc.dynamic()
        .setTranslation(x + ahead, y)
        .setLinvel(speed, 0),
    );
    world.createCollider(shape.setCollisionGroups(VEHICLE).setFriction(BIKE.friction), body);
    return body;
  }
  const chassis = addPart(
    0,
    RAPIER.ColliderDesc.cuboid(BIKE.axles[1], BIKE.halfHeight).setDensity(BIKE.density),
  );
  const [rear] = BIKE.axles.map((ahead) => {
    const wheel = addPart(ahead, RAPIER.ColliderDesc.ball(BIKE.wheelRadius));
    wheel.setAngvel(-speed / BIKE.wheelRadius, true);
    const axle = RAPIER.JointData.revolute({ x: ahead, y: 0 }, { x: 0, y: 0 });
    return world.createImpulseJoint(axle, chassis, wheel, true) as RAPIER.RevoluteImpulseJoint;
  });
  rear.configureMotorVelocity(WHEEL_SPIN, 20);
  return chassis;
}
