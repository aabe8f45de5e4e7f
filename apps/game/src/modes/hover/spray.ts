// What is in the air round the bikes: spray, mist and drift sparks.
import type { HoverRun } from "hangtime/modes";
import { driftTier } from "hangtime/vehicles";
import { addParticle, moveParticles, type Particle, scatter } from "../../render/particles.ts";
import type { Point3 } from "../../render/perspective.ts";
import { localToWorld } from "../../render/transform.ts";
import type { Sprites } from "../../render/world/sprites.ts";
import type { EventOf, Frame } from "../view.ts";
import { SPARKER } from "./flames.ts";
import { coastOf } from "./land/coasts.ts";
import { type Palette, TIER_COLOURS } from "./palette.ts";
import type { Racer } from "./racers.ts";
import { surfOf } from "./working.ts";

export interface Spray {
  onEvent(event: EventOf<HoverRun>): void;
  draw(frame: Frame, racers: readonly Racer[]): void;
}

/** One drop in this many has a puff of mist with it. */
const MISTY = 4;

export function createSpray(
  sprites: Sprites,
  { stores, sea, circuit, course }: HoverRun,
  followed: number,
  palette: Palette,
): Spray {
  const { Airborne, Hover } = stores;
  const [drops, mist, sparks]: Particle[][] = [[], [], []];
  const { sand } = coastOf(course);
  let detail = 1;

  /** `push` is to the bike's right and upward (m/s), on top of most of the bike's own velocity. */
  function fling(
    into: Particle[],
    entity: number,
    from: Point3,
    [aside, up]: number[],
    size: number,
    colour: number,
  ): void {
    const vx = 0.86 * Hover.vx[entity] + aside * Hover.forwardZ[entity] + scatter(1);
    const vz = 0.86 * Hover.vz[entity] - aside * Hover.forwardX[entity] + scatter(1);
    addParticle(into, {
      ...from,
      vx,
      vy: up * (1 + scatter(0.5)),
      vz,
      size: size * (1 + scatter(0.6)),
      colour,
      life: into === sparks ? 0.26 : 0.55,
    });
  }

  function splash(entity: number, x: number, z: number, count: number, force: number): void {
    const isAshore = circuit.land.heightAt(x, z) > 0;
    const colour = isAshore ? sand : palette.sea.foam;
    for (let i = 0; i < count; i++) {
      const aside = scatter(1);
      const from = {
        x: x + aside * Hover.forwardZ[entity] + scatter(0.5),
        y: sea.heightAt(x, z, sea.clock[0]),
        z: z - aside * Hover.forwardX[entity] + scatter(0.5),
      };
      const push = [force * (aside + Hover.driftWay[entity] * -0.9), force];
      if (Math.random() < detail) fling(drops, entity, from, push, 0.028, colour);
      if ((isAshore ? 2 : MISTY) * Math.random() < detail ** 2) fling(mist, entity, from, push, 0.2, colour);
    }
  }

  /** A wall of white water, thrown up all round. */
  function wipeOut(entity: number, x: number, z: number): void {
    const y = sea.heightAt(x, z, sea.clock[0]);
    for (let i = 0; i < 90 * detail; i++) {
      const from = { x: x + scatter(1.2), y, z: z + scatter(1.2) };
      fling(drops, entity, from, [scatter(9), 9], 0.09, palette.sea.foam);
      if (i % 6 === 0) fling(mist, entity, from, [scatter(12), 5], 0.5, palette.sea.foam);
    }
  }

  function shed({ entity, placement }: Racer, seconds: number): void {
    const count = (perSecond: number): number => Math.floor(perSecond * seconds + Math.random());
    const way = Hover.driftWay[entity];
    const speed = Math.min(45, Math.hypot(Hover.vx[entity], Hover.vz[entity]));
    if (Airborne.on[entity] === 0)
      splash(entity, placement.x, placement.z, count(speed * (way === 0 ? 4 : 9)), 1.5 + speed / 12);
    // A bike that is surfing carves a sheet of spray from each side.
    for (let i = count(150 * detail * surfOf(stores, entity)); i > 0; i--) {
      const side = Math.sign(scatter(1));
      const from = localToWorld(placement)(0.7 * side, -0.6, scatter(0.8));
      fling(
        i % 2 ? drops : sparks,
        entity,
        from,
        [6 * side, 5],
        0.06,
        i % 2 ? palette.sea.foam : palette.sea.glow,
      );
    }
    if (way === 0) return;
    const tier = driftTier(stores, entity);
    for (let i = count(60 + 70 * tier); i > 0; i--) {
      const from = localToWorld(placement)(SPARKER[0] * Math.sign(scatter(1)), SPARKER[1], SPARKER[2]);
      fling(
        sparks,
        entity,
        from,
        [-way * (3 + scatter(3)), 1.5 + tier],
        0.07 + 0.025 * tier,
        TIER_COLOURS[tier],
      );
    }
  }

  /** As far as it moves past the followed bike in `exposure` (s). */
  function drawStreak(particle: Particle, exposure: number, glow: number): void {
    const { vx, vy, vz, size, colour, age, life } = particle;
    const tail = {
      x: exposure * (Hover.vx[followed] - vx),
      y: -exposure * vy,
      z: exposure * (Hover.vz[followed] - vz),
    };
    sprites.add(particle, 0.6 * size, colour, 2 * (1 - age / life), { tail, glow });
  }

  function drawMist(puff: Particle): void {
    const share = puff.age / puff.life;
    sprites.add(puff, puff.size * (1 + 3 * share), puff.colour, 0.4 * (1 - share) ** 1.5, {
      softness: 1,
      glow: 0.2,
    });
  }

  return {
    onEvent(event): void {
      if (event.type === "land") splash(event.entity, event.x, event.z, Math.min(60, 90 * event.seconds), 6);
      if (event.type === "crash") wipeOut(event.entity, event.x, event.z);
      if (event.type === "pump") {
        const { x, z } = stores.Transform;
        splash(event.entity, x[event.entity], z[event.entity], 18 * event.lift, 4 + event.lift);
      }
      if (event.type === "bump") splash(event.entity, event.x, event.z, 14, 5);
    },
    draw({ seconds, quality }, racers): void {
      detail = quality.detail;
      moveParticles(drops, seconds, 15, 0.9);
      moveParticles(mist, seconds, 5, 1.2);
      moveParticles(sparks, seconds, 6, 0.5);
      if (seconds < 1) for (const racer of racers) shed(racer, seconds);
      for (const puff of mist) drawMist(puff);
      for (const drop of drops) drawStreak(drop, 0.011, 0.2);
      for (const spark of sparks) drawStreak(spark, 0.06, 0.6);
    },
  };
}
