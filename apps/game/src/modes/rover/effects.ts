// Dust and flame. With no air, nothing billows: each grain flies its own arc, and falls.
import type { RoverRun } from "hangtime/modes";
import { roverGroundSpeed } from "hangtime/vehicles";
import { addParticle, moveParticles, type Particle, scatter } from "../../render/particles.ts";
import type { Point3 } from "../../render/perspective.ts";
import { localToWorld } from "../../render/transform.ts";
import type { Sprites } from "../../render/world/sprites.ts";
import type { EventOf, Frame } from "../view.ts";
import { NOZZLES, WHEEL } from "./buggy.ts";
import { FUEL } from "./palette.ts";
import type { Pose } from "./pose.ts";

export interface Effects {
  onEvent(event: EventOf<RoverRun>): void;
  draw(pose: Pose, frame: Frame): void;
}

const GRAINS_A_METRE = 7;
/** How long the thrusters burn for a hop (s). */
const HOP_BURN = 0.4;
const FLAME = 0x58b8ff;

export function createEffects(sprites: Sprites, { stores }: RoverRun, entity: number, dust: number): Effects {
  const { Airborne, Controls, Rover, RoverStats, Transform } = stores;
  const particles: Particle[] = [];
  let [grainsOwed, burnFor, flame] = [0, 0, 0];

  /** `carried` is the share of the rover's own speed that the grains keep. */
  function burst(at: Point3, count: number, speed: number, carried: number, colour = dust): void {
    const along = carried * roverGroundSpeed(stores, entity);
    for (let i = 0; i < count; i++) {
      const [angle, out] = [scatter(Math.PI), speed * (0.6 + scatter(0.4))];
      addParticle(particles, {
        ...at,
        vx: out * Math.cos(angle) + along * Rover.forwardX[entity],
        vy: 2.7 + scatter(1.7) + along * Rover.grade[entity],
        vz: out * Math.sin(angle) + along * Rover.forwardZ[entity],
        size: 0.022 + scatter(0.013),
        colour,
        life: 1.3 + scatter(0.4),
      });
    }
  }

  function drawFlames(pose: Pose, size: number): void {
    const place = localToWorld(pose.body);
    for (const [x, y, z] of NOZZLES) {
      const at = place(x, y, z);
      const reach = (length: number): Point3 => {
        const tip = place(x, y - size * length, z);
        return { x: tip.x - at.x, y: tip.y - at.y, z: tip.z - at.z };
      };
      sprites.add(at, 1.1 * size, FLAME, 0.35, { softness: 1, glow: 1 });
      sprites.add(at, 0.36, FLAME, size, { tail: reach(3.2), softness: 1, glow: 1 });
      sprites.add(at, 0.17, 0xffffff, size, { tail: reach(1.5), softness: 0.6, glow: 1 });
    }
  }

  return {
    onEvent(event): void {
      const here = { x: Transform.x[entity], y: Transform.y[entity] + 0.3, z: Transform.z[entity] };
      if (event.type === "hop") burnFor = HOP_BURN;
      if (event.type === "can") burst({ ...here, y: here.y + 1 }, 30, 6, 0.95, FUEL);
      if (event.type === "hop" || event.type === "stall") burst(here, 60, 7, 0.75);
      if (event.type === "land") burst(here, Math.min(110, 60 * Airborne.seconds[entity]), 8, 0.85);
      if (event.type === "crash" && "miss" in event) burst(here, 130, 8, 0.6);
    },
    draw(pose, { seconds, time, quality, reducedMotion }): void {
      if (seconds === Infinity) [particles.length, burnFor] = [0, 0];
      const step = seconds === Infinity ? 0 : seconds;
      moveParticles(particles, step, RoverStats.gravity[entity], 0);
      const digging =
        Rover.stalledFor[entity] > 0 ? Math.abs(Controls.throttle[entity]) : scrapeOf(stores, entity);
      const rolling = Math.min(Math.abs(roverGroundSpeed(stores, entity)), 25);
      grainsOwed +=
        (1 - Airborne.on[entity]) * quality.detail * GRAINS_A_METRE * (rolling + 12 * digging) * step;
      const place = localToWorld(pose.chassis);
      for (; grainsOwed >= 1; grainsOwed--) {
        const wheel = place(
          Math.sign(scatter(1)) * WHEEL.track + scatter(0.2),
          0.25,
          -WHEEL.base - 0.5 + scatter(0.25),
        );
        burst(wheel, 1, 0.7 + 3 * digging, 0.8 + scatter(0.1));
      }
      for (const particle of particles) {
        const { size, colour, age, life } = particle;
        const left = 1 - age / life;
        const tail = { x: -0.006 * particle.vx, y: -0.02 * particle.vy, z: -0.006 * particle.vz };
        sprites.add(particle, size, colour, 2.5 * left, { tail, glow: colour === FUEL ? 1 : 0 });
        // The finest grains stand for the many that are too small to see.
        if (size < 0.018 && quality.fine)
          sprites.add(particle, 0.3 + 0.7 * age, colour, 0.42 * left, { softness: 1 });
      }
      burnFor = Math.max(0, burnFor - step);
      const burn = Math.max(Rover.thrusting[entity], burnFor / HOP_BURN);
      flame = seconds === Infinity ? burn : Math.max(burn, flame - 8 * step);
      if (flame > 0) drawFlames(pose, flame * (reducedMotion ? 1 : 1 + 0.1 * Math.sin(70 * time)));
    },
  };
}

/** How hard a rover is grinding on a rock, on a bank, or on its own roof, from 0 to 1. */
export function scrapeOf({ Rover, Tally }: RoverRun["stores"], entity: number): number {
  return Math.max(
    Rover.scrape[entity],
    Rover.tumblingFor[entity] > 0 ? 1 : 0,
    Tally.outside[entity] > 0 ? 0.4 : 0,
  );
}
