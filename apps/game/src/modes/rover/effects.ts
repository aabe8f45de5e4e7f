// What the rover leaves behind it. None of it matters to the run, so a cut drops it all.
import type { RoverRun } from "hangtime/modes";
import { roverGroundSpeed } from "hangtime/vehicles";
import { addParticle, moveParticles, type Particle, scatter } from "../../render/particles.ts";
import type { Point3 } from "../../render/perspective.ts";
import { localToWorld } from "../../render/transform.ts";
import { fill } from "../../render/triangles.ts";
import type { EventOf } from "../view.ts";
import { type BuggyPose, WHEEL } from "./buggy.ts";
import { CAN, DUST, SHADOW } from "./lighting.ts";
import { corner, face, type Model } from "./model.ts";
import { billboard, onGround } from "./primitives.ts";

export interface Effects {
  onEvent(event: EventOf<RoverRun>): void;
  update(pose: BuggyPose, seconds: number): void;
  drawTracks(paint: Model): void;
  drawDust(air: Model, pose: BuggyPose): void;
}

/** The edges of the two wheel tracks at one place. */
type Tread = Point3[];

const TREAD_LENGTH = 0.55;
const MOST_TREADS = 70;
/** Stronger than the Moon's, as the hop is drawn higher than it is (m/s²). */
const DUST_GRAVITY = 3;
const GRAINS_A_METRE = 11;
const HAZY_GRAIN = 0.03;
/** How long the thrusters burn at the start of a hop (s). */
const BURN_SECONDS = 0.7;
/** After that they idle at this share, or from behind a rover over a crater would seem to be in it. */
const IDLE_BURN = 0.5;

export function createEffects({ stores, site: { terrain } }: RoverRun, entity: number): Effects {
  const { Airborne, Controls, Rover } = stores;
  const particles: Particle[] = [];
  const treads: (Tread | undefined)[] = [];
  let [sinceTread, grainsOwed] = [0, 0];

  function burst(at: Point3, count: number, speed: number, colour: number, carried = 0): void {
    const heading = stores.Transform.heading[entity];
    const along = carried * roverGroundSpeed(stores, entity);
    for (let i = 0; i < count; i++) {
      const [angle, out] = [scatter(Math.PI), speed * (0.6 + scatter(0.4))];
      addParticle(particles, {
        ...at,
        vx: out * Math.cos(angle) + along * Math.sin(heading),
        vy: 2.3 + scatter(1.5),
        vz: out * Math.sin(angle) + along * Math.cos(heading),
        size: 0.045 + scatter(0.03),
        colour,
        life: 1.1 + scatter(0.4),
      });
    }
  }

  return {
    onEvent(event): void {
      const here = onGround(terrain, stores.Transform.x[entity], stores.Transform.z[entity], 0.3);
      if (event.type === "can") burst(onGround(terrain, event.x, event.z, 1.5), 40, 5, CAN, 0.8);
      if (event.type === "hop" || event.type === "land") burst(here, 70, 7, DUST[2], 0.6);
      if (event.type === "stall") burst(here, 110, 6, DUST[2]);
    },
    update(pose, seconds): void {
      if (seconds === Infinity) [particles.length, treads.length] = [0, 0];
      if (seconds === Infinity || seconds === 0) return;
      moveParticles(particles, seconds, DUST_GRAVITY, 0);
      const place = localToWorld(pose);
      const grounded = Airborne.on[entity] === 0;
      const rolled = Math.min(Math.abs(roverGroundSpeed(stores, entity)), 30) * seconds;
      const digging =
        Rover.stalledFor[entity] > 0 ? Math.abs(Controls.throttle[entity]) : Rover.scrape[entity];
      grainsOwed += grounded ? GRAINS_A_METRE * (rolled + 10 * digging * seconds) : 0;
      for (; grainsOwed >= 1; grainsOwed--) {
        const wheel = place(
          Math.sign(scatter(1)) * WHEEL.track + scatter(0.2),
          0.3,
          -WHEEL.base - 0.5 + scatter(0.2),
        );
        burst(wheel, 1, 0.8 + digging, DUST[2], 0.66 + scatter(0.16));
      }
      sinceTread += rolled;
      if (sinceTread < TREAD_LENGTH) return;
      sinceTread = 0;
      const edges = [-1, 1].flatMap((side) =>
        [-0.5, 0.5].map((edge) => place(side * WHEEL.track + edge * WHEEL.width, 0, -WHEEL.base)),
      );
      treads.push(grounded ? edges : undefined);
      if (treads.length > MOST_TREADS) treads.shift();
    },
    drawTracks(paint): void {
      for (let i = 1; i < treads.length; i++) {
        const [from, to] = [treads[i - 1], treads[i]];
        if (!from || !to) continue;
        const alpha = 0.3 * Math.min(1, (i + MOST_TREADS - treads.length) / 15);
        for (const edge of [0, 2])
          face(paint, [from[edge], from[edge + 1], to[edge + 1], to[edge]], SHADOW, alpha);
      }
    },
    drawDust(air, pose): void {
      for (const particle of particles) {
        const { size, colour, age, life } = particle;
        billboard(air, particle, size, colour, 0.85 * Math.min(1, 2.5 * (1 - age / life)));
        // The finest grains bring a haze with them.
        if (size < HAZY_GRAIN) billboard(air, particle, 0.3 + age, colour, 0.3 * (1 - age / life), 0);
      }
      const burn = Airborne.on[entity] * Math.max(IDLE_BURN, 1 - Airborne.seconds[entity] / BURN_SECONDS);
      if (burn > 0) drawFlames(air, pose, burn);
    },
  };
}

function drawFlames(air: Model, pose: BuggyPose, burn: number): void {
  const place = localToWorld(pose);
  for (const x of [-0.5, 0.5]) {
    billboard(air, place(x, 0.2, -1.4), 1.7 * burn, CAN, 0.6, 0);
    const first = corner(air, place(x - 0.26, 0.6, -1.4), 0xffffff);
    corner(air, place(x + 0.26, 0.6, -1.4), 0xffffff);
    corner(air, place(x, 0.2 - 3 * burn, -2.2), CAN, 0.3);
    fill(air, first);
  }
}
