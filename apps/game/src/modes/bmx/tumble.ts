// A rider and a bike that have parted.
import { clamp, type Ground, lerp, TAU } from "hangtime/vehicles";
import { smoothStep } from "../../render/motion.ts";
import type { BikePose, Figure } from "./bike.ts";

/** Stronger than the physics', so that a fall is over before the rider is put back (units/s²). */
const GRAVITY = 1500;

/** Thrown over the bars, a roll along the ground, and a hop back on. `share` runs from 0 to 1. */
export function tumbling(figure: Figure, ground: Ground, share: number, speed: number): Figure {
  const flung = 1 - (1 - Math.min(1, share / 0.68)) ** 2;
  const back = smoothStep(0.74, 1, share);
  const away = flung * (1 - back);
  const throwLength = clamp(speed * 0.2, -110, 110);
  const bounce = Math.abs(Math.sin(2 * Math.PI * flung)) * (1 - flung);

  const bikeX = figure.bike.x + 0.4 * throwLength * away;
  const bikeY = figure.bike.y + ground.heightAt(bikeX) - ground.heightAt(figure.bike.x) + 30 * bounce;
  const x = figure.bike.x + throwLength * away;
  const rolling = ground.heightAt(x) + 15 * figure.size + 56 * bounce;
  const offBike = smoothStep(0, 0.12, share) * (1 - back);
  return {
    ...figure,
    bike: { x: bikeX, y: bikeY, angle: figure.bike.angle - TAU * flung },
    rider: {
      x,
      y: lerp(figure.bike.y, rolling, offBike) + 22 * Math.sin(Math.PI * back),
      angle: figure.bike.angle - TAU * flung - 1.1 * away,
    },
    crouch: lerp(figure.crouch, 0.9, offBike),
    sprawl: offBike,
  };
}

/** A crash with no getting back on. Both are thrown `away` in x, and fall to rest on `floorAt`. */
export function wrecked(
  figure: Figure,
  floorAt: (x: number) => number,
  seconds: number,
  away: number,
): Figure {
  const flung = 1 - Math.exp(-4.5 * seconds);
  function thrown({ x, y, angle }: BikePose, reach: number, rise: number, turn: number): BikePose {
    const to = x + reach * away * flung;
    const resting = floorAt(to) + 16 * figure.size;
    return {
      x: to,
      y: Math.max(resting, y + (rise - 0.5 * GRAVITY * seconds) * seconds),
      angle: angle + turn * Math.sign(-away) * flung,
    };
  }
  const offBike = smoothStep(0, 0.12, seconds);
  return {
    ...figure,
    bike: thrown(figure.bike, 0.45, 170, 0.5 * TAU),
    rider: thrown(figure.bike, 1, 260, 0.78 * TAU),
    crouch: lerp(figure.crouch, 0.9, offBike),
    sprawl: offBike,
  };
}
