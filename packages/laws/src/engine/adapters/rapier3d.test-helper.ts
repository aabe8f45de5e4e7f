import RAPIER from "@dimforge/rapier3d-compat";
import type { Engine } from "hangtime/laws";

await RAPIER.init();

export const rapier3d = ({ flags = 0, maxCcdSubsteps = 1 } = {}): Engine => ({
  dimensions: 3,
  create({ terrain, position, velocity, radius, gravity, dt }) {
    let world = new RAPIER.World({ x: 0, y: -gravity, z: 0 });
    world.timestep = dt;
    world.integrationParameters.maxCcdSubsteps = maxCcdSubsteps;
    const [vertices, triangles] = [new Float32Array(terrain.vertices), new Uint32Array(terrain.triangles)];
    world.createCollider(RAPIER.ColliderDesc.trimesh(vertices, triangles, flags));
    const description = RAPIER.RigidBodyDesc.dynamic()
      .setTranslation(position.x, position.y, position.z)
      .setLinvel(velocity.x, velocity.y, velocity.z);
    const { handle } = world.createRigidBody(description);
    const body = () => world.getRigidBody(handle);
    world.createCollider(RAPIER.ColliderDesc.ball(radius).setMass(1), body());
    return {
      step({ x, z }) {
        body().applyImpulse({ x: x * gravity * dt, y: 0, z: z * gravity * dt }, x !== 0 || z !== 0);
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
