import { type BmxRun, CLEAN_QUALITY } from "hangtime/modes";
import { type Batch, vertex } from "../../render/batch.ts";
import { CREAM, GOOD, mix } from "../../render/colour.ts";
import { addParticle, moveParticles, type Particle, scatter } from "../../render/particles.ts";
import { disc, line, type Point, strip } from "../../render/shapes.ts";
import type { EventOf } from "../view.ts";
import { type Figure, HALF_WHEELBASE, PIVOT, spaceOf } from "./bike.ts";
import { BOOST, GOLD, ICE, MUD, WET_MUD } from "./marks.ts";
import { pumpingOf, surfaceOf } from "./readings.ts";
import { paletteAt } from "./worlds/palettes.ts";

/** Dust, clods, sparks and the trail through the air. */
export interface Effects {
  onEvent(event: EventOf<BmxRun>): void;
  update(figure: Figure, seconds: number): void;
  /** Everything is drawn from `origin`. `size` is the figure's. */
  draw(batch: Batch, origin: Point, size: number): void;
}

const TRAIL_SECONDS = 0.8;

export function createEffects(run: BmxRun, entity: number): Effects {
  const { Airborne, Bmx, Controls, Transform } = run.stores;
  const [dust, clods, sparks, waves]: Particle[][] = [[], [], [], []];
  let trail: (Point & { age: number; colour: number })[] = [];
  let owed = 0;
  const here = (spread = 0): Point => ({
    x: Transform.x[entity] + scatter(spread),
    y: Transform.y[entity] + 2,
  });

  function add(kind: Particle[], at: Point, vx: number, vy: number, size: number, colour: number): void {
    addParticle(kind, { ...at, z: 0, vx, vy, vz: 0, size, colour, life: 0.35 + 0.4 * Math.random() });
  }

  function puff(at: Point, vx: number, force: number, colour?: number): void {
    const palette = paletteAt(run.course, at.x);
    const shade = mix(colour ?? palette.dust, palette.earth[0], 0.15 + 0.35 * Math.random());
    add(
      dust,
      at,
      vx + scatter(force),
      0.8 * force * Math.random(),
      1.6 + Math.random() * (2 + force / 45),
      shade,
    );
  }

  /** A wave that spreads, and sparks that fan out over it. */
  function burst(at: Point, count: number, colour: number): void {
    add(waves, at, 0, 0, 26 + 2 * count, colour);
    for (let i = 0; i < count; i++) {
      const [angle, speed] = [(Math.PI * (i + 0.5)) / count, 260 + 260 * Math.random()];
      add(sparks, at, 0.4 * Bmx.vx[entity] + speed * Math.cos(angle), speed * Math.sin(angle), 2.6, colour);
    }
  }

  /** One speck of whatever the rear tyre throws up. */
  function throwUp(at: Point, speed: number, effort: number, size: number): void {
    const surface = surfaceOf(run, entity);
    const pitch = Transform.pitch[entity];
    const streak = (colour: number): void => {
      const from = { x: at.x, y: at.y + 40 * size * Math.random() * Math.cos(pitch) };
      add(sparks, from, 0.55 * speed * Math.cos(pitch), 0.55 * speed * Math.sin(pitch), 2.4, colour);
    };
    if (surface === "pads") streak(BOOST);
    else if (Math.random() < pumpingOf(run, entity)) streak(GOOD);
    else if (surface === "mud")
      add(
        clods,
        at,
        0.3 * speed + scatter(90),
        120 + 240 * Math.random(),
        2 + 3 * Math.random(),
        mix(MUD, WET_MUD, Math.random() ** 2),
      );
    else if (surface === "ice")
      add(clods, at, 0.4 * speed, 60 + 130 * Math.random(), 1.4, mix(ICE, 0xffffff, Math.random()));
    else puff(at, 0.2 * speed, 26 * effort, Bmx.pushFor[entity] > 0 ? CREAM : undefined);
  }

  return {
    onEvent(event): void {
      if (event.type === "land") {
        // The rougher it is, the more of the bike's speed goes into dust.
        const roughness = 1 - event.quality;
        for (let i = 0; i < 14 + 30 * roughness; i++)
          puff(here(22), Bmx.speed[entity] * 0.3, 90 + 90 * roughness);
        if (event.seconds > 0.5 && event.quality >= CLEAN_QUALITY)
          burst(here(), event.perfect ? 16 : 0, event.perfect ? GOLD : GOOD);
      }
      if (event.type === "crash")
        for (let i = 0; i < 46; i++) puff(here(26), event.hazard ? 0 : event.speed * 0.3, 190);
      if (event.type === "pop") burst(here(), Math.round(10 * event.strength), CREAM);
      if (event.type === "ring") burst({ x: event.x, y: event.y }, 14, GOLD);
    },
    update({ bike, size }, seconds): void {
      moveParticles(dust, seconds, -14, 3.4);
      moveParticles(clods, seconds, 900, 1);
      for (const kind of [sparks, waves]) moveParticles(kind, seconds, 0, 4);
      trail = trail.filter((point) => point.age + seconds < TRAIL_SECONDS);
      for (const point of trail) point.age += seconds;
      if (seconds === 0 || seconds === Infinity) return;
      if (Airborne.on[entity] === 1) {
        // Gold says that the grab has been held long enough to count.
        const counts = Bmx.grab[entity] > 0 && (Bmx.grabbed[entity] & (1 << (Bmx.grab[entity] - 1))) > 0;
        trail.push({ x: bike.x, y: bike.y, age: 0, colour: counts ? GOLD : CREAM });
        return;
      }
      const speed = Bmx.speed[entity];
      const effort = Bmx.pushFor[entity] > 0 ? 3 : Controls.throttle[entity] < 0 ? 2.5 : 1;
      owed += seconds * (surfaceOf(run, entity) ? 2 : effort) * Math.min(Math.abs(speed), 800) * 0.09;
      for (; owed >= 1; owed--) {
        const behind = size * HALF_WHEELBASE + speed * seconds * Math.random();
        throwUp(spaceOf(bike)(-behind, PIVOT * (1 - size) + 2), speed, effort, size);
      }
    },
    draw(batch, origin, size): void {
      const local = ({ x, y }: Point): Point => ({ x: x - origin.x, y: y - origin.y });
      strip(batch, trail.length, (i) => {
        const { age, colour } = trail[i];
        const { x, y } = local(trail[i]);
        // A gap between two flights is bridged by points of no alpha.
        const isEnd =
          i === 0 || trail[i - 1].age - age > 0.1 || (trail[i + 1] && age - trail[i + 1].age > 0.1);
        const fresh = 1 - age / TRAIL_SECONDS;
        const width = (colour === GOLD ? 4 : 1.5) * size * fresh;
        for (const side of [-width, width]) vertex(batch, x, y + side, colour, isEnd ? 0 : 0.7 * fresh);
      });
      const each = (kind: Particle[], draw: (at: Point, mote: Particle, share: number) => void): void => {
        for (const mote of kind) draw(local(mote), mote, mote.age / mote.life);
      };
      // Flat puffs that swell and then shrink away.
      each(dust, (at, mote, share) =>
        disc(
          batch,
          at,
          3.4 * size * mote.size * Math.sqrt(share) * (1 - share),
          mote.colour,
          1 - (share * share) / 2,
          10,
        ),
      );
      each(clods, (at, mote, share) =>
        disc(batch, at, size * mote.size * (1 - share * share), mote.colour, 1, 5),
      );
      each(sparks, (at, { vx, vy, age, colour, size: width }, share) => {
        const tail = Math.min(0.11, age);
        line(batch, at, { x: at.x - tail * vx, y: at.y - tail * vy }, size * width, colour, 1 - share, 0);
      });
      each(waves, (at, mote, share) => {
        const radius = size * mote.size * Math.sqrt(share);
        strip(batch, 13, (i) => {
          const angle = (Math.PI * i) / 12;
          for (const out of [radius, radius + 7 * size * (1 - share) * Math.sin(angle)])
            vertex(
              batch,
              at.x + out * Math.cos(angle),
              at.y + 0.7 * out * Math.sin(angle),
              mote.colour,
              1 - share,
            );
        });
      });
    },
  };
}
