// The rover is kinematic, so Rapier is asked only for one shape cast a step, and never has to step its world.
import RAPIER from "@dimforge/rapier3d-deterministic-compat";
import { TICK_SECONDS as DT } from "hangtime/sim";
import { BUGGY, TERRAIN } from "../bare/rover.ts";
import { ROVER, roverStart } from "../courses.ts";
import type { Ride } from "../ride.ts";

await RAPIER.init();

const UPRIGHT = { x: 0, y: 0, z: 0, w: 1 };

export function rover(count: number): Ride {
  const world = new RAPIER.World({ x: 0, y: 0, z: 0 });
  const add = ([x, z, radius = 2]: readonly number[]): RAPIER.Collider =>
    world.createCollider(RAPIER.ColliderDesc.ball(radius).setTranslation(x, 0, z));
  const boulders = new Map(ROVER.boulders.map((boulder) => [add(boulder).handle, boulder]));
  for (const object of [...ROVER.cans, ...ROVER.craters]) add(object);
  // One step builds the tree that casts search.
  world.step();
  const hull = new RAPIER.Ball(BUGGY.radius);
  const rovers = Array.from({ length: count }, (_, i) => ({ ...roverStart(i), y: 0, height: 0 }));
  const move = { x: 0, y: 0, z: 0 };

  function drive(rover: (typeof rovers)[number]): void {
    rover.speed = Math.min(BUGGY.topSpeed, rover.speed + BUGGY.accel * DT);
    move.z = rover.speed * DT;
    const hit = world.castShape(rover, UPRIGHT, move, hull, 0, 1, true);
    const boulder = hit && boulders.get(hit.collider.handle);
    rover.z += move.z;
    if (boulder) {
      const [x, z, radius] = boulder;
      const room = Math.min(1, Math.hypot(rover.x - x, rover.z - z) / (radius + BUGGY.radius));
      rover.x = x + (rover.x - x) / room;
      rover.z = z + (rover.z - z) / room;
    }
    rover.height = TERRAIN.heightAt(rover.x, rover.z);
  }

  return {
    run(ticks: number): void {
      for (let tick = 0; tick < ticks; tick++) for (const each of rovers) drive(each);
    },
    reached: (vehicle: number): number => rovers[vehicle].z,
  };
}
