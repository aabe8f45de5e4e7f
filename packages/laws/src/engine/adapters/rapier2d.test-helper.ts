import RAPIER from "@dimforge/rapier2d-compat";
import type { Engine } from "hangtime/laws";

await RAPIER.init();

export const rapier2d = ({ flags = 0, maxCcdSubsteps = 1 } = {}): Engine => ({
  dimensions: 2,
  create({ terrain, position, velocity, radius, gravity, dt }) {
    let world = new RAPIER.World({ x: 0, y: -gravity });
    world.timestep = dt;
    world.integrationParameters.maxCcdSubsteps = maxCcdSubsteps;
    // From right to left, since the solid side of an oriented line is on its left.
    const line = new Float32Array(terrain.points.toReversed().flat());
    world.createCollider(RAPIER.ColliderDesc.polyline(line, null, flags));
    const description = RAPIER.RigidBodyDesc.dynamic()
      .setTranslation(position.x, position.y)
      .setLinvel(velocity.x, velocity.y);
    const { handle } = world.createRigidBody(description);
    const body = () => world.getRigidBody(handle);
    world.createCollider(RAPIER.ColliderDesc.ball(radius).setMass(1), body());
    return {
      step({ x }) {
        body().applyImpulse({ x: x * gravity * dt, y: 0 }, x !== 0);
        world.step();
      },
      read: () => ({ position: body().translation(), velocity: body().linvel() }),
      save() {
        const snapshot = world.takeSnapshot();
        return () => {
          world.free();
          world = RAPIER.World.restoreSnapshot(snapshot);
        };
      },
      free: () => world.free(),
    };
  },
});
