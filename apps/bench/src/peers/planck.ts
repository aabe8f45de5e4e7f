import { TICK_SECONDS } from "hangtime/sim";
import { type Body, Box, Chain, Circle, RevoluteJoint, type Shape, World } from "planck";
import type { Ride } from "../ride.ts";
import { BIKE, bikeStart, GRAVITY, GROUND_LINE, UNITS_PER_METRE, WHEEL_SPIN } from "./bike.ts";

/** Fixtures that share a negative group never meet. */
const VEHICLES = -1;

export function bmx(count: number): Ride {
  // Rapier sweeps nothing unless it is asked to, so neither does planck.
  const world = new World({ gravity: { x: 0, y: -GRAVITY }, continuousPhysics: false });
  world.createBody().createFixture(new Chain(GROUND_LINE), { friction: BIKE.friction });
  const bikes = Array.from({ length: count }, (_, i) => addBike(world, i));
  const poses = bikes.map(() => ({ x: 0, y: 0, angle: 0 }));
  return {
    run(ticks: number): void {
      for (let tick = 0; tick < ticks; tick++) {
        world.step(TICK_SECONDS);
        for (let i = 0; i < count; i++) {
          poses[i].x = bikes[i].getPosition().x;
          poses[i].y = bikes[i].getPosition().y;
          poses[i].angle = bikes[i].getAngle();
        }
      }
    },
    reached: (bike: number): number => bikes[bike].getPosition().x * UNITS_PER_METRE,
  };
}

function addBike(world: World, index: number): Body {
  const { x, y, speed } = bikeStart(index);
  function addPart(ahead: number, shape: Shape, density: number): Body {
    const body = world.createDynamicBody({
      position: { x: x + ahead, y },
      linearVelocity: { x: speed, y: 0 },
    });
    body.createFixture(shape, { density, friction: BIKE.friction, filterGroupIndex: VEHICLES });
    return body;
  }
  const chassis = addPart(0, new Box(BIKE.axles[1], BIKE.halfHeight), BIKE.density);
  for (const ahead of BIKE.axles) {
    const wheel = addPart(ahead, new Circle(BIKE.wheelRadius), 1);
    wheel.setAngularVelocity(-speed / BIKE.wheelRadius);
    const motor = { enableMotor: ahead < 0, motorSpeed: WHEEL_SPIN, maxMotorTorque: 3 };
    world.createJoint(new RevoluteJoint(motor, chassis, wheel, wheel.getPosition()));
  }
  return chassis;
}
