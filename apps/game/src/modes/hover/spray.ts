// What is in the air round the bikes: spray, drift sparks and jet flames.
import type { HoverRun } from "hangtime/modes";
import { driftTier } from "hangtime/vehicles";
import type { Batch } from "../../render/batch.ts";
import { addParticle, moveParticles, type Particle, scatter } from "../../render/particles.ts";
import { type Camera, type Point3, project } from "../../render/perspective.ts";
import { disc, ellipse, line } from "../../render/shapes.ts";
import { localToWorld } from "../../render/transform.ts";
import type { EventOf, Frame } from "../view.ts";
import { DESIGNS } from "./bikes.ts";
import { type Palette, TIER_COLOURS } from "./palette.ts";
import type { Racer } from "./racers.ts";

export interface Spray {
  onEvent(event: EventOf<HoverRun>): void;
  draw(batch: Batch, frame: Frame, camera: Camera, racers: readonly Racer[]): void;
}

const TOO_NEAR = 2;
/** Bikes further off than this throw nothing up (m). */
const TOO_FAR = 45;
const FLAME = 0x9ff3ff;
/** Where on the right of a hull its drift sparks come from. */
const SPARKER = [0.75, -0.15, -1.1];

export function createSpray({ stores, sea }: HoverRun, followed: number, palette: Palette): Spray {
  const { Airborne, BikeStats, Controls, Hover } = stores;
  const drops: Particle[] = [];
  const sparks: Particle[] = [];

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
    for (let i = 0; i < count; i++) {
      const aside = scatter(1);
      const from = {
        x: x + aside * Hover.forwardZ[entity] + scatter(0.5),
        y: sea.heightAt(x, z, sea.clock[0]),
        z: z - aside * Hover.forwardX[entity] + scatter(0.5),
      };
      fling(
        drops,
        entity,
        from,
        [force * (aside + Hover.driftWay[entity] * -0.9), force],
        0.045,
        palette.sea.foam,
      );
    }
  }

  function shed({ entity, placement }: Racer, seconds: number): void {
    const count = (perSecond: number): number => Math.floor(perSecond * seconds + Math.random());
    const way = Hover.driftWay[entity];
    const speed = Math.min(45, Math.hypot(Hover.vx[entity], Hover.vz[entity]));
    if (Airborne.on[entity] === 0)
      splash(entity, placement.x, placement.z, count(speed * (way === 0 ? 2 : 5)), 1.5 + speed / 12);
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

  function drawFlames(
    batch: Batch,
    camera: Camera,
    { entity, bike, placement, alpha }: Racer,
    flicker: number,
  ): void {
    const place = localToWorld(placement);
    const { jet, bore } = DESIGNS[bike];
    const charged = driftTier(stores, entity);
    for (const side of charged > 0 ? [-1, 1] : []) {
      const { x, y, z } = place(side * SPARKER[0], SPARKER[1], SPARKER[2]);
      const point = project(camera, x, y, z);
      const size = (0.3 + 0.12 * charged) * flicker * point.scale;
      if (point.depth > TOO_NEAR) ellipse(batch, point, size, size, TIER_COLOURS[charged], alpha, 0, 12);
    }
    const turbo = Hover.turboFor[entity] > 0;
    const surge = Hover.boosting[entity] + Number(turbo);
    const length = (0.7 * Math.max(0, Controls.throttle[entity]) + 0.65 * surge) * flicker;
    if (length === 0) return;
    const tier = [BikeStats.tier1Turbo, BikeStats.tier2Turbo, BikeStats.tier3Turbo].findIndex(
      (column) => column[entity] === Hover.turbo[entity],
    );
    const colour = turbo ? TIER_COLOURS[tier + 1] : FLAME;
    for (const side of [-1, 1]) {
      const [mouth, core, tip] = [0, 0.55, 1].map((share) => {
        const { x, y, z } = place(side * jet[0], jet[1], jet[2] - share * length);
        return project(camera, x, y, z);
      });
      if (tip.depth < TOO_NEAR || tip.depth > mouth.depth + 0.3 * length) continue;
      const size = bore * mouth.scale;
      ellipse(batch, mouth, size * (1.5 + surge), size * (1.5 + surge), colour, 0.6 * alpha, 0, 12);
      line(batch, mouth, tip, 1.6 * size, colour, 0.8 * alpha, 0);
      line(batch, mouth, core, size, 0xffffff, 0.95 * alpha, 0);
      disc(batch, mouth, 0.55 * size, 0xffffff, alpha, 10);
    }
  }

  /** As far as it moves past the followed bike in `exposure` (s). */
  function drawStreak(batch: Batch, camera: Camera, particle: Particle, exposure: number): void {
    const { x, y, z, vx, vy, vz, size, colour, age, life } = particle;
    const head = project(camera, x, y, z);
    if (head.depth < TOO_NEAR) return;
    const tail = project(
      camera,
      x - exposure * (vx - Hover.vx[followed]),
      y - exposure * vy,
      z - exposure * (vz - Hover.vz[followed]),
    );
    const alpha = 2 * (1 - age / life);
    line(batch, head, tail, size * head.scale, colour, alpha, 0);
    disc(batch, head, (size * head.scale) / 2, colour, alpha, 5);
  }

  return {
    onEvent(event): void {
      if (event.type === "land") splash(event.entity, event.x, event.z, Math.min(60, 90 * event.seconds), 6);
      if (event.type === "bump") splash(event.entity, event.x, event.z, 14, 5);
    },
    draw(batch, { seconds, time, reducedMotion }, camera, racers): void {
      const near = racers.filter(
        ({ placement }) => Math.hypot(placement.x - camera.x, placement.z - camera.z) < TOO_FAR,
      );
      moveParticles(drops, seconds, 15, 0.9);
      moveParticles(sparks, seconds, 6, 0.5);
      if (seconds < 1) for (const racer of near) shed(racer, seconds);
      for (const drop of drops) drawStreak(batch, camera, drop, 0.022);
      for (const racer of near)
        drawFlames(batch, camera, racer, reducedMotion ? 1 : 1 + 0.12 * Math.sin(70 * time));
      for (const spark of sparks) drawStreak(batch, camera, spark, 0.06);
    },
  };
}
