import fc from "fast-check";
import type { HoverRun } from "hangtime/modes";
import {
  type BumpEvent,
  cos,
  HOVER_BIKE_NAMES,
  hypot,
  initHover,
  moveObstacle,
  resolveTune,
  sin,
} from "hangtime/vehicles";
import { anyMagnitude, numberBetween } from "../arbitraries.ts";
import { mustEmit } from "../demands.ts";
import { assume, defineLaw, type Law } from "../law.ts";
import { mustBeNear } from "../measure.ts";
import { eachTick } from "../observe.ts";
import { createLooseObstacles, FIRST_OBSTACLE } from "../obstacles/crowd.ts";
import { headings } from "./arbitraries.ts";
import { type Motion, motionOf } from "./motion.ts";
import type { HoverRig } from "./subject.ts";

/** The share of the closing speed that comes back, and the least closing speed that is an event (m/s). */
export const BOUNCE = 0.4;
const LEAST_BUMP = 1;
/** A hull is a segment this long to each side of its centre, thickened by a radius (m). */
const HALF_LENGTH = 0.3;
export const RADIUS = 0.45;
/** Bumps between bikes are swept over steps of up to this (m). */
const LONGEST_STEP = 3;
const INPUTS = [{ ticks: 6 }];
const RUNS = 60;

/** Something in a bike's way. `aside` is a share of the furthest that it could be and still be touched. */
interface Encounter {
  start: { x: number; z: number; heading: number; speed: number };
  aside: number;
  /** How far the bike goes before they touch (ticks). */
  ticksAway: number;
}

/** A touch, as it would be at the end of a tick if nothing came of it. */
interface Touch {
  /** The bike that met nothing. */
  free: Motion;
  normalX: number;
  normalZ: number;
  depth: number;
  closing: number;
}

/** Where a circle must be, for the bike's nose to touch it with their centres `reach` apart. */
function placeAhead(
  { start: { x, z, heading, speed }, aside, ticksAway }: Encounter,
  reach: number,
  dt: number,
): number[] {
  const ahead =
    Math.sign(speed) * (HALF_LENGTH + reach * Math.sqrt(Math.max(0, 1 - aside * aside))) +
    speed * dt * ticksAway;
  return [
    x + ahead * sin(heading) + aside * reach * cos(heading),
    z + ahead * cos(heading) - aside * reach * sin(heading),
  ];
}

/** Steps a run beside a twin with nothing in its way, up to the first touch. The circle comes on at `oncoming` (m/s). */
function* eachTouch(
  run: HoverRun,
  twin: HoverRun,
  encounter: Encounter,
  reach: number,
  oncoming = 0,
): Generator<Touch> {
  const {
    start: { heading, speed },
    aside,
  } = encounter;
  const [forwardX, forwardZ] = [Math.sign(speed) * sin(heading), Math.sign(speed) * cos(heading)];
  const squarely = Math.sqrt(Math.max(0, 1 - aside * aside));
  const [normalX, normalZ] = [
    -squarely * forwardX - aside * cos(heading),
    -squarely * forwardZ + aside * sin(heading),
  ];
  const [x, z] = placeAhead(encounter, reach, run.dt);
  const twinTicks = eachTick(twin, INPUTS);
  for (const tick of eachTick(run, INPUTS)) {
    twinTicks.next();
    const free = motionOf(twin);
    const nose = HALF_LENGTH + oncoming * tick * run.dt;
    const gap = (free.x + nose * forwardX - x) * normalX + (free.z + nose * forwardZ - z) * normalZ;
    const depth = squarely > 0 ? Math.max(0, reach - gap) : 0;
    assume(depth === 0 || depth > 1e-5, "they touched just as a tick ended");
    const closing = depth > 0 ? oncoming * squarely - free.vx * normalX - free.vz * normalZ : 0;
    yield { free, normalX, normalZ, depth, closing };
    if (depth > 0) return;
  }
}

/** A bike must be as it would have been, but for its share of an impulse and of a push along the normal. */
function mustRecoil(
  run: HoverRun,
  touch: Touch,
  share: number,
  cause: Partial<BumpEvent>,
  bike = run.player,
): void {
  const { free, normalX, normalZ, depth, closing } = touch;
  const { x, y, z, vx, vz, heading } = motionOf(run, bike);
  const [impulse, push] = [share * (1 + BOUNCE) * closing, share * depth];
  mustBeNear(
    run.tick,
    "the velocity's error",
    hypot(vx - free.vx - impulse * normalX, vz - free.vz - impulse * normalZ),
    0,
    1e-5,
  );
  mustBeNear(
    run.tick,
    "the place's error",
    hypot(x - free.x - push * normalX, z - free.z - push * normalZ),
    0,
    1e-5,
  );
  const extent = RADIUS + HALF_LENGTH * Math.abs(normalX * sin(heading) + normalZ * cos(heading));
  const at = { x: x - extent * normalX, y, z: z - extent * normalZ };
  mustEmit(
    run,
    "bump",
    closing >= LEAST_BUMP && { ...at, normalX, normalY: 0, normalZ, speed: closing, ...cause },
    bike,
  );
}

/** Each is judged beside a twin ride with nothing in the way, so that only the bump is measured. */
export function bumpLaws(rig: HoverRig): Law[] {
  const { dt } = rig;
  const speed = fc
    .tuple(anyMagnitude(0.5, LONGEST_STEP / dt), fc.constantFrom(1, 1, -1))
    .map(([size, way]) => size * way);
  const encounters: fc.Arbitrary<Encounter> = fc.record({
    start: fc.record({
      x: numberBetween(-200, 200),
      z: numberBetween(-200, 200),
      heading: headings(),
      speed,
    }),
    aside: fc.oneof(numberBetween(-0.98, 0.98), numberBetween(-0.98, 0.98), fc.constantFrom(-1.02, 1.02)),
    ticksAway: numberBetween(0.05, 3),
  });
  const passingBy = (encounter: Encounter): Encounter => ({ ...encounter, aside: 2 });

  /** A listed post that spans two 32 m squares may push twice in a step, as stored races need. These span one. */
  function midSquare([encounter, radius, others]: [Encounter, number, number]): [Encounter, number, number] {
    const [dx, dz] = placeAhead(encounter, radius + RADIUS, dt).map(
      (at) => 32 * Math.floor(at / 32) + 16 - at,
    );
    const { start } = encounter;
    return [{ ...encounter, start: { ...start, x: start.x + dx, z: start.z + dz } }, radius, others];
  }

  // Other rocks are scattered far and wide, so that the right one must be found among them.
  const posts = rig.trials(
    fc.tuple(encounters, anyMagnitude(0.1, 10), fc.nat(12)).map(midSquare),
    ([encounter, radius, others]) => {
      const far = Array.from({ length: others }, (_, i) => [400 + 70 * i, 500 - 90 * i, 1 + i]);
      const rock = [...placeAhead(encounter, radius + RADIUS, dt), radius];
      return { course: { rocks: far.toSpliced(3, 0, rock) }, start: encounter.start, inputs: INPUTS };
    },
  );
  const meeting = <Value>(values: fc.Arbitrary<Value>) =>
    rig.trials(fc.tuple(encounters, values), ([{ start }]) => ({ start, inputs: INPUTS }));
  const boulders = meeting(
    fc.tuple(
      anyMagnitude(0.1, 30),
      fc.oneof(fc.constant(0), numberBetween(0, 30)),
      fc.constantFrom(9, 9, 0.02, -0.02),
    ),
  );
  const pairs = meeting(fc.tuple(fc.constantFrom(...HOVER_BIKE_NAMES), fc.constantFrom(0, 0, 0.85, 0.95)));

  return [
    defineLaw(
      "a bike bounces off a post along their normal, at any speed or phase of the tick",
      posts,
      ({ scenario, given: [encounter, radius, others] }) => {
        const [run, twin] = [rig.create(scenario), rig.create({ ...scenario, course: { mode: "hover" } })];
        for (const touch of eachTouch(run, twin, encounter, radius + RADIUS))
          mustRecoil(run, touch, 1, { what: "post", id: Math.min(others, 3) });
      },
      RUNS,
    ),

    defineLaw(
      "a boulder that moves bounces a bike by their closing speed, unless the hull clears it",
      boulders,
      ({ scenario, given }) => {
        const [encounter, [radius, oncoming, over]] = given;
        const [x, z] = placeAhead(encounter, radius + RADIUS, dt);
        const [foot, height] = [resolveTune(scenario).hoverHeight - RADIUS - 1, 1 + over];
        const obstacles = createLooseObstacles({ kind: "boulder", x, y: foot, z, radius, height });
        const run = rig.create(scenario, { obstacles });
        const { heading, speed } = encounter.start;
        const comeOn = (): void => {
          const gone = Math.sign(speed) * oncoming * (run.tick + 1) * dt;
          moveObstacle(obstacles, FIRST_OBSTACLE, { x: x - gone * sin(heading), z: z - gone * cos(heading) });
        };
        comeOn();
        for (const touch of eachTouch(
          run,
          rig.create(scenario),
          over > 0 ? encounter : passingBy(encounter),
          radius + RADIUS,
          oncoming,
        )) {
          // Where a moving boulder was touched depends on the moment, which the hull's own drag blurs.
          const [bump] = run.events.filter((event) => event.type === "bump");
          const at =
            oncoming > 0
              ? { x: bump?.x, z: bump?.z }
              : { x: x + radius * touch.normalX, z: z + radius * touch.normalZ };
          mustRecoil(run, touch, 1, { what: "boulder", other: FIRST_OBSTACLE, ...at });
          comeOn();
        }
      },
      RUNS,
    ),

    defineLaw(
      "bikes that bump keep their momentum, unless one passes over the other",
      pairs,
      ({ scenario, given: [encounter, [bike, above]] }) => {
        const { hoverHeight, mass } = resolveTune(scenario);
        // The other stands facing the same way, and a third stands well clear.
        const [tailX, tailZ] = placeAhead(encounter, 2 * RADIUS, dt);
        const { heading, speed } = encounter.start;
        const [x, z] = [
          tailX + Math.sign(speed) * HALF_LENGTH * sin(heading),
          tailZ + Math.sign(speed) * HALF_LENGTH * cos(heading),
        ];
        const run = rig.create(scenario, { others: [{ x: 300, z: -300 }, {}] });
        const other = run.field[2];
        initHover(run.site, other, {
          x,
          z,
          heading,
          bike,
          stats: { hoverHeight: hoverHeight + (hoverHeight > 50 ? -above : above) },
        });
        const [standing, share] = [motionOf(run, other), mass / (mass + resolveTune({ bike }).mass)];
        for (const touch of eachTouch(
          run,
          rig.create(scenario),
          above > 2 * RADIUS ? passingBy(encounter) : encounter,
          2 * RADIUS,
        )) {
          mustRecoil(run, touch, 1 - share, { what: "vehicle", other });
          const reaction = { ...touch, free: standing, normalX: -touch.normalX, normalZ: -touch.normalZ };
          mustRecoil(run, reaction, share, { what: "vehicle", other: run.player }, other);
        }
      },
      RUNS,
    ),
  ];
}
