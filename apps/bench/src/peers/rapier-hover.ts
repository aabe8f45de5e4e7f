// Rapier has no sea, so the probes are worked out in JavaScript, and reach the body as one impulse and one twist.
import RAPIER from "@dimforge/rapier3d-deterministic-compat";
import { TICK_SECONDS as DT } from "hangtime/sim";
import { HOVER_CAPSULE } from "hangtime/vehicles";
import { AHEAD, ASIDE, lift, RACER, seaHeight } from "../bare/hover.ts";
import { hoverStart } from "../courses.ts";
import type { Ride } from "../ride.ts";

await RAPIER.init();

/** For a mass of 1. About what the probes' spacing gives our hull. */
const INERTIA = { x: 0.32, y: 0.32, z: 0.32 };

export function hover(count: number): Ride {
  const world = new RAPIER.World({ x: 0, y: -RACER.gravity, z: 0 });
  world.timestep = DT;
  const bikes = Array.from({ length: count }, (_, i) => addBike(world, i));
  const clearances = new Float64Array(4 * count).fill(RACER.height);
  const [at, velocity, impulse, twist] = Array.from({ length: 4 }, () => ({ x: 0, y: 0, z: 0 }));
  const turn = { x: 0, y: 0, z: 0, w: 1 };
  let now = 0;

  function push(i: number): void {
    bikes[i].translation(at);
    bikes[i].linvel(velocity);
    const { x, y, z, w } = bikes[i].rotation(turn);
    const forwardX = 2 * (x * z + w * y);
    const forwardZ = 1 - 2 * (x * x + y * y);
    impulse.y = twist.x = twist.z = 0;
    for (let probe = 0; probe < 4; probe++) {
      const dx = AHEAD[probe] * forwardX + ASIDE[probe] * forwardZ;
      const dy = AHEAD[probe] * 2 * (y * z - w * x) + ASIDE[probe] * 2 * (x * y + w * z);
      const dz = AHEAD[probe] * forwardZ - ASIDE[probe] * forwardX;
      const clearance = at.y + dy - seaHeight(at.x + dx, at.z + dz, now * DT);
      const share = (lift(clearance, (clearance - clearances[4 * i + probe]) / DT) * DT) / 4;
      clearances[4 * i + probe] = clearance;
      impulse.y += share;
      twist.x -= share * dz;
      twist.z += share * dx;
    }
    const thrust = RACER.accel * (1 - (velocity.x * forwardX + velocity.z * forwardZ) / RACER.topSpeed) * DT;
    const slip = RACER.grip * (velocity.x * forwardZ - velocity.z * forwardX) * DT;
    impulse.x = thrust * forwardX - slip * forwardZ;
    impulse.z = thrust * forwardZ + slip * forwardX;
    bikes[i].applyImpulse(impulse, true);
    bikes[i].applyTorqueImpulse(twist, true);
  }

  return {
    run(ticks: number): void {
      for (const end = now + ticks; now < end; now++) {
        for (let i = 0; i < count; i++) push(i);
        world.step();
      }
    },
    reached: (bike: number): number => bikes[bike].translation().z,
  };
}

function addBike(world: RAPIER.World, index: number): RAPIER.RigidBody {
  const { x, z, speed } = hoverStart(index);
  const body = RAPIER.RigidBodyDesc.dynamic()
    .setTranslation(x, seaHeight(x, z, 0) + RACER.height, z)
    .setLinvel(0, 0, speed)
    .setAngularDamping(2.5);
  const bike = world.createRigidBody(body);
  const capsule = RAPIER.ColliderDesc.capsule(HOVER_CAPSULE.length / 2, HOVER_CAPSULE.radius);
  world.createCollider(
    capsule
      .setMassProperties(1, { x: 0, y: 0, z: 0 }, INERTIA, { x: 0, y: 0, z: 0, w: 1 })
      .setCollisionGroups(0),
    bike,
  );
  return bike;
}
