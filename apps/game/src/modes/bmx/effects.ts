import type { BmxRun } from "hangtime/modes";
import { judgeBmx, type Touchdown } from "hangtime/vehicles";
import { type Batch, vertex } from "../../render/batch.ts";
import { CREAM, GOOD, mix } from "../../render/colour.ts";
import { smoothStep } from "../../render/motion.ts";
import { addParticle, moveParticles, type Particle, scatter } from "../../render/particles.ts";
import { disc, line, type Point, polygon, strip } from "../../render/shapes.ts";
import type { EventOf } from "../view.ts";
import { type Figure, HALF_WHEELBASE, spaceOf } from "./bike.ts";
import type { Palette } from "./palette.ts";

/** Dust, the trail through the air and the landing mark. */
export interface Effects {
  onEvent(event: EventOf<BmxRun>): void;
  update(figure: Figure, seconds: number): void;
  /** Everything is drawn from `origin`. `size` is the figure's. */
  draw(batch: Batch, origin: Point, landing: Touchdown | undefined, size: number): void;
}

const TRAIL_SECONDS = 0.8;
const PERFECT = 0xffd84d;

export function createEffects({ stores, ground }: BmxRun, entity: number, palette: Palette): Effects {
  const { Airborne, Bmx, Controls } = stores;
  const dust: Particle[] = [];
  let trail: (Point & { age: number })[] = [];
  let dustOwed = 0;

  function puff(x: number, vx: number, force: number, colour = palette.dust): void {
    const [size, life] = [1.6 + Math.random() * (2 + force / 45), 0.35 + Math.random() * 0.5];
    addParticle(dust, {
      x,
      y: ground.heightAt(x) + 2,
      z: 0,
      vx: vx + scatter(force),
      vy: force * Math.random() * 0.8,
      vz: 0,
      size,
      colour: mix(colour, palette.earth[0], 0.15 + 0.35 * Math.random()),
      life,
    });
  }

  function drawLandingMark(batch: Batch, origin: Point, landing: Touchdown, size: number): void {
    const alpha = smoothStep(0.02, 0.15, Airborne.seconds[entity]) * smoothStep(0, 0.08, landing.seconds);
    const { clean: matched, perfect } = judgeBmx(stores, entity, landing.angle);
    const colour = perfect ? PERFECT : matched ? GOOD : CREAM;
    const at = (along: number, up: number): Point => ({
      x: landing.x - origin.x + size * (along * Math.cos(landing.angle) - up * Math.sin(landing.angle)),
      y: landing.y - origin.y + size * (along * Math.sin(landing.angle) + up * Math.cos(landing.angle)),
    });
    // A solid bar when the bike matches the slope, and a broken one when it does not.
    const bars = matched
      ? [[-34, 34]]
      : [
          [-34, -20],
          [-7, 7],
          [20, 34],
        ];
    for (const [from, to] of bars) line(batch, at(from, 4), at(to, 4), 3.2 * size, colour, alpha);
    // A beam of light, as over a gate or a can.
    strip(batch, 9, (i) => {
      const foot = at(8.5 * (i - 4), 4);
      const strength = Math.sin((Math.PI * i) / 8);
      vertex(batch, foot.x, foot.y, colour, 0.5 * alpha * strength);
      vertex(batch, foot.x, foot.y + 60 * size, colour, 0);
    });
    for (const up of perfect ? [11, 23] : [11])
      polygon(batch, [at(0, up), at(-6, up + 10), at(6, up + 10)], colour, alpha);
  }

  return {
    onEvent(event): void {
      if (event.type === "land")
        for (let i = 0; i < 22; i++) puff(event.x + scatter(22), Bmx.speed[entity] * 0.3, 110);
      if (event.type === "crash")
        for (let i = 0; i < 46; i++) puff(event.x + scatter(26), event.speed * 0.3, 190);
    },
    update({ bike, size }, seconds): void {
      moveParticles(dust, seconds, -14, 3.4);
      trail = trail.filter((point) => point.age + seconds < TRAIL_SECONDS);
      for (const point of trail) point.age += seconds;
      if (seconds === 0 || seconds === Infinity) return;
      if (Airborne.on[entity] === 1) {
        trail.push({ x: bike.x, y: bike.y, age: 0 });
        return;
      }
      const speed = Bmx.speed[entity];
      const pushed = Bmx.pushFor[entity] > 0;
      const effort = pushed ? 3 : Controls.throttle[entity] < 0 ? 2.5 : 1;
      dustOwed += seconds * effort * Math.min(Math.abs(speed), 800) * 0.09;
      const rear = spaceOf(bike)(-size * HALF_WHEELBASE, 0).x;
      for (; dustOwed >= 1; dustOwed--)
        puff(rear - speed * seconds * Math.random(), speed * 0.2, 26 * effort, pushed ? CREAM : palette.dust);
    },
    draw(batch, origin, landing, size): void {
      strip(batch, trail.length, (i) => {
        const { x, y, age } = trail[i];
        // A gap between two flights is bridged by points of no alpha.
        const isEnd =
          i === 0 ||
          Math.abs(trail[i - 1].age - age) > 0.26 ||
          (trail[i + 1] && age - trail[i + 1].age > 0.26);
        const fresh = 1 - age / TRAIL_SECONDS;
        for (const side of [-1.5 * size, 1.5 * size])
          vertex(batch, x - origin.x, y - origin.y + side * fresh, CREAM, isEnd ? 0 : 0.7 * fresh);
      });
      // Flat puffs that swell and then shrink away.
      for (const mote of dust) {
        const share = mote.age / mote.life;
        const radius = 3.4 * size * mote.size * Math.sqrt(share) * (1 - share);
        disc(
          batch,
          { x: mote.x - origin.x, y: mote.y - origin.y },
          radius,
          mote.colour,
          1 - (share * share) / 2,
          10,
        );
      }
      if (landing) drawLandingMark(batch, origin, landing, size);
    },
  };
}
