// The bike that both 2D engines build: a chassis on two jointed wheels, the rear one driven. In metres.
import { createGround } from "hangtime/vehicles";
import { BMX, bmxStart } from "../courses.ts";

export const UNITS_PER_METRE = 40;
export const GRAVITY = 620 / UNITS_PER_METRE;
export const BIKE = { axles: [-0.8, 0.8], wheelRadius: 0.4, halfHeight: 0.1, density: 5, friction: 1.5 };
/** The rear wheel's spin at top speed (rad/s). */
export const WHEEL_SPIN = -506 / UNITS_PER_METRE / BIKE.wheelRadius;

const ground = createGround(BMX.ground);
/** Coarse, so that a wheel has few segments to test (units). */
const SEGMENT = 50;

export const GROUND_LINE = Array.from({ length: (BMX.finish as number) / SEGMENT }, (_, i) => ({
  x: (i * SEGMENT) / UNITS_PER_METRE,
  y: ground.heightAt(i * SEGMENT) / UNITS_PER_METRE,
}));

export function bikeStart(i: number): { x: number; y: number; speed: number } {
  const { x, speed } = bmxStart(i);
  const y = ground.heightAt(x) / UNITS_PER_METRE + 1.3 * BIKE.wheelRadius;
  return { x: x / UNITS_PER_METRE, y, speed: speed / UNITS_PER_METRE };
}
