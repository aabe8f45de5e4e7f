import fc from "fast-check";
import type { HoverRun } from "hangtime/modes";
import { cos, HOVER_BIKE_NAMES, hypot, initHover, resolveTune, sin } from "hangtime/vehicles";
import { anyMagnitude, numberBetween } from "../arbitraries.ts";
import { mustEmit } from "../demands.ts";
import { assume, defineLaw, type Law } from "../law.ts";
import { mustBeNear } from "../measure.ts";
import { eachTick } from "../observe.ts";
import { headings } from "./arbitraries.ts";
import { type Motion, motionOf } from "./motion.ts";
import type { HoverRig } from "./subject.ts";

/** The share of the closing speed that comes back, and the least closing speed that is an event (m/s). */
export const BOUNCE = 0.4;
const LEAST_BUMP = 1;
/** A hull is a segment this long to each side of its centre, thickened by a radius (m). */
const HALF_LENGTH = 0.3;
const RADIUS = 0.45;
/** Bumps are swept over steps of up to this (m). */
const LONGEST_STEP = 3;

/** Something in a bike's way. `aside` is a share of the furthest that it could be and still be touched. */
interface Encounter {
  x: number;
  z: number;
  heading: number;
  speed: number;
  aside: number;
  /** How far the bike goes before they touch (ticks). */
  ticksAway: number;
}

/** Where a circle must be, for the bike's nose to touch it with their centres `reach` apart. */
function placeAhead(
  { x, z, heading, speed, aside, ticksAway }: Encounter,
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

/** The way that a touch pushes the bike. */
function normalOf({ heading, speed, aside }: Encounter): number[] {
  const back = -Math.sign(speed) * Math.sqrt(1 - aside * aside);
  return [back * sin(heading) - aside * cos(heading), back * cos(heading) + aside * sin(heading)];
}

/** A bike must be as its twin is, but for a share of an impulse and of a push along the normal. */
function mustRecoil(
  run: HoverRun,
  bike: number,
  twin: Motion,
  [nx, nz]: number[],
  closing: number,
  depth: number,
  share: number,
): void {
  const { x, z, vx, vz } = motionOf(run, bike);
  // A wide post may be met twice in a step, and the second time pushes a little further.
  const slack = 1e-5 + 0.05 * depth;
  const impulse = share * (1 + BOUNCE) * closing;
  mustBeNear(
    run.tick,
    "the velocity's error",
    hypot(vx - twin.vx - impulse * nx, vz - twin.vz - impulse * nz),
    0,
    1e-5,
  );
  mustBeNear(
    run.tick,
    "the place's error",
    hypot(x - twin.x - share * depth * nx, z - twin.z - share * depth * nz),
    0,
    slack,
  );
  const bump = mustEmit(run, "bump", closing >= LEAST_BUMP && { speed: closing }, bike);
  if (bump)
    mustBeNear(run.tick, "the bump's distance from the bike", hypot(bump.x - x, bump.z - z), 0, slack);
}

/** Each is judged beside a twin ride with nothing in the way, so that only the bump is measured. */
export function bumpLaws(rig: HoverRig): Law[] {
  const { dt } = rig;
  const encounters: fc.Arbitrary<Encounter> = fc.record({
    x: numberBetween(-200, 200),
    z: numberBetween(-200, 200),
    heading: headings(),
    speed: fc
      .tuple(anyMagnitude(0.5, LONGEST_STEP / dt), fc.constantFrom(1, 1, -1))
      .map(([speed, way]) => speed * way),
    aside: fc.oneof(numberBetween(-0.98, 0.98), numberBetween(-0.98, 0.98), fc.constantFrom(-1.02, 1.02)),
    ticksAway: numberBetween(0.05, 3),
  });
  const startOf = ({ x, z, heading, speed }: Encounter): object => ({ x, z, heading, speed });
  const inputs = [{ ticks: 6 }];

  /** Steps both until the first touch of the bike's nose and a circle at `centre`, and judges it. */
  function mustBump(
    run: HoverRun,
    twin: HoverRun,
    encounter: Encounter,
    reach: number,
    centre: number[],
    other?: { bike: number; share: number },
  ): void {
    const [nx, nz] = Math.abs(encounter.aside) < 1 ? normalOf(encounter) : [0, 0];
    const nose = Math.sign(encounter.speed) * HALF_LENGTH;
    const twinTicks = eachTick(twin, inputs);
    const standing = other && motionOf(run, other.bike);
    for (const _ of eachTick(run, inputs)) {
      twinTicks.next();
      const free = motionOf(twin);
      const gap = [
        free.x + nose * sin(free.heading) - centre[0],
        free.z + nose * cos(free.heading) - centre[1],
      ];
      const depth = nx || nz ? Math.max(0, reach - gap[0] * nx - gap[1] * nz) : 0;
      assume(depth === 0 || depth > 1e-6, "they touched just as a tick ended");
      const closing = depth > 0 ? -(free.vx * nx + free.vz * nz) : 0;
      mustRecoil(run, run.player, free, [nx, nz], closing, depth, 1 - (other?.share ?? 0));
      if (other && standing) mustRecoil(run, other.bike, standing, [nx, nz], closing, depth, -other.share);
      if (depth > 0) return;
    }
  }

  // Other rocks are scattered far and wide, so that the right one must be found among them.
  const posts = rig.trials(
    fc.tuple(encounters, anyMagnitude(0.1, 30), fc.nat(12)),
    ([encounter, radius, others]) => {
      const far = Array.from({ length: others }, (_, i) => [400 + 70 * i, 500 - 90 * i, 1 + i]);
      const rock = [...placeAhead(encounter, radius + RADIUS, dt), radius];
      return {
        course: { rocks: [...far.slice(0, 3), rock, ...far.slice(3)] },
        start: startOf(encounter),
        inputs,
      };
    },
  );

  const pairs = rig.trials(
    fc.tuple(encounters, fc.constantFrom(...HOVER_BIKE_NAMES), fc.constantFrom(0, 0, 0, 1.5)),
    ([encounter]) => ({ start: startOf(encounter), inputs }),
  );

  return [
    defineLaw(
      "a bike bounces off a post along their normal, at any speed or phase of the tick",
      posts,
      ({ scenario, given }) => {
        const [encounter, radius] = given;
        const twin = rig.create({ ...scenario, course: { mode: "hover" } });
        mustBump(
          rig.create(scenario),
          twin,
          encounter,
          radius + RADIUS,
          placeAhead(encounter, radius + RADIUS, dt),
        );
      },
    ),

    defineLaw(
      "bikes that bump keep their momentum, unless one passes over the other",
      pairs,
      ({ scenario, given }) => {
        const [encounter, bike, above] = given;
        const { hoverHeight, mass } = resolveTune(scenario);
        // The other stands at the same height, facing the same way, and a third stands well clear.
        const centre = placeAhead(encounter, 2 * RADIUS, dt);
        const { heading } = encounter;
        const tail = Math.sign(encounter.speed) * HALF_LENGTH;
        const run = rig.create(scenario, { others: [{ x: 300, z: -300 }, {}] });
        const [x, z] = [centre[0] + tail * sin(heading), centre[1] + tail * cos(heading)];
        initHover(run.site, run.field[2], {
          x,
          z,
          heading,
          bike,
          stats: { hoverHeight: Math.min(100, hoverHeight + above) },
        });
        const other = { bike: run.field[2], share: mass / (mass + resolveTune({ bike }).mass) };
        mustBump(
          run,
          rig.create(scenario),
          above > 0 ? { ...encounter, aside: 2 } : encounter,
          2 * RADIUS,
          centre,
          other,
        );
      },
    ),
  ];
}
