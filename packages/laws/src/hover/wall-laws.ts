import fc from "fast-check";
import { hypot, resolveTune, TAU } from "hangtime/vehicles";
import { anyMagnitude, numberBetween } from "../arbitraries.ts";
import { mustBe, mustEmit } from "../demands.ts";
import { assume, defineLaw, type Law, SLOW_RUNS, skipLaw } from "../law.ts";
import { mustBeNear, mustBeWithin } from "../measure.ts";
import { eachTick } from "../observe.ts";
import { skipLaws } from "../rig.ts";
import { headings, hoverInputs, type Ramp, reliefOf, SHEER } from "./arbitraries.ts";
import { BOUNCE } from "./bump-laws.ts";
import { forwardDrag } from "./forces.ts";
import { eachMove, eachStance, motionOf, speedAlong } from "./motion.ts";
import type { HoverRig, Stats } from "./subject.ts";

const RUNS = 50;

/** A wall that no hull clears, this far along `way`. */
function wall({ hoverHeight }: Stats, way: number, from: number): Ramp {
  return { way, from, grade: SHEER, height: 10 * hoverHeight };
}

/** Walls, ledges, cliffs and holes. */
export function wallLaws(rig: HoverRig): Law[] {
  const { dt } = rig;
  const meeting = fc.record({
    way: headings(),
    slant: numberBetween(-1, 1),
    speed: numberBetween(8, 60),
    from: numberBetween(1, 2),
  });
  const charge =
    (seconds: number) =>
    ({ way, slant, speed }: { way: number; slant: number; speed: number }) => ({
      start: { heading: way + slant, speed },
      inputs: [{ ticks: rig.ticksIn(seconds) }],
    });

  const bounces = defineLaw(
    "a wall turns a bike back, and leaves its speed along the wall",
    rig.trials(meeting, charge(0.6)),
    ({ scenario, given }) => {
      const stats = resolveTune(scenario);
      const { way } = given;
      const run = rig.create(scenario, { surface: reliefOf([wall(stats, way, given.from)]) });
      for (const { tick, from, to } of eachMove(run, scenario)) {
        const [kept, speed] = [1 / (1 + forwardDrag(stats, 0) * dt), hypot(from.vx, from.vz)];
        const bow =
          speedAlong({ vx: from.x, vz: from.z }, way) + speedAlong(from, way) * (kept * dt + 0.8 / speed);
        assume(kept * speedAlong(from, way) > 1.1, "drag left the bike too slow for a bump");
        const isClose = Math.abs(bow - given.from) < 1e-6 + speed * dt * (1 - kept);
        const hits = isClose ? run.events.length > 0 : bow > given.from;
        const bump = mustEmit(run, "bump", hits && { what: "wall" });
        if (!bump) continue;
        const [closing, sliding] = [way, way + TAU / 4].map((axis) => kept * speedAlong(from, axis));
        mustBeNear(
          tick,
          "the bump's normal, into the wall",
          speedAlong({ vx: bump.normalX, vz: bump.normalZ }, way),
          -1,
          1e-3,
        );
        mustBeNear(tick, "the bump's speed", bump.speed, closing, 0.01 * speed);
        mustBeNear(tick, "the speed off the wall", -speedAlong(to, way), BOUNCE * closing, 0.02 * speed);
        mustBeNear(tick, "the speed along the wall", speedAlong(to, way + TAU / 4), sliding, 0.02 * speed);
        const gap =
          given.from - speedAlong({ vx: to.x, vz: to.z }, way) - (0.8 * speedAlong(from, way)) / speed;
        mustBeWithin(tick, "the gap from the bow to the wall", gap, { min: -1e-6, max: 1.1 * closing * dt });
        return;
      }
      assume(false, "drag stopped the bike short of the wall");
    },
    RUNS,
  );

  const pens = rig.trials(
    fc.tuple(
      fc.integer({ min: 3, max: 7 }),
      numberBetween(1, 4),
      headings(),
      numberBetween(0, 60),
      hoverInputs(4),
    ),
    ([, , heading, speed, inputs]) => ({ start: { heading, speed }, inputs }),
  );
  const penned = defineLaw(
    "no rider gets out of a walled pen, or up its side",
    pens,
    ({ scenario, given: [sides, size] }) => {
      const stats = resolveTune(scenario);
      const walls = Array.from({ length: sides }, (_, i) => wall(stats, (TAU * i) / sides, size));
      for (const { tick, from, to } of eachStance(
        rig.create(scenario, { surface: reliefOf(walls) }),
        scenario,
      )) {
        mustBeWithin(tick, "the ground under a probe", Math.max(...to.probes.map(({ surface }) => surface)), {
          max: stats.hoverHeight,
        });
        const fastest = hypot(from.vx, from.vz) + stats.accel * dt;
        mustBeWithin(tick, "the speed", hypot(to.vx, to.vz), { max: fastest + 1e-6 });
        const swing = (Math.abs(from.yawRate) + 1) * dt;
        mustBeWithin(tick, "the tick's move", hypot(to.x - from.x, to.z - from.z), {
          max: 4 * (fastest * dt + swing),
        });
        mustBeWithin(
          tick,
          "the tick's turn",
          hypot(to.probes[0].x - from.probes[0].x, to.probes[0].z - from.probes[0].z),
          { max: 4 * (fastest * dt + swing) },
        );
      }
    },
    RUNS,
  );

  // A rise is a ramp, a ledge or a wall. A fall is a cliff, or a hole if it has a far side.
  const shapes = fc.record({
    height: anyMagnitude(0.3, 30),
    steepness: fc.constantFrom(2, 5, SHEER),
    kind: fc.constantFrom("rise", "cliff", "hole"),
    width: numberBetween(2, 20),
  });
  const obstacles = rig.trials(fc.tuple(meeting, shapes), ([given]) => charge(2)(given));
  const passive = defineLaw(
    "no wall, ledge, steep ramp, cliff or hole adds energy",
    obstacles,
    ({ scenario, given }) => {
      const [{ way, from: at, speed }, { height, steepness, kind, width }] = given;
      const { gravity, airGravity, steepGrade } = resolveTune(scenario);
      assume(height > steepGrade * speed * dt, "a step was too long to tell the ground from a gentle slope");
      const edge = {
        way,
        from: at,
        grade: kind === "rise" ? steepness * Math.max(steepGrade, 0.5) : SHEER,
        height,
      };
      const fall = { ...edge, height: -height };
      const ramps =
        kind === "rise" ? [edge] : kind === "cliff" ? [fall] : [fall, { ...edge, from: at + width }];
      let gained = 0;
      for (const { tick, from, to } of eachMove(
        rig.create(scenario, { surface: reliefOf(ramps) }),
        scenario,
      )) {
        const [before, after] = [from, to].map(({ vx, vy, vz }) => (vx * vx + vy * vy + vz * vz) / 2);
        const isUp = (from.isFlying || to.isFlying) && to.y > from.y;
        gained +=
          after -
          before +
          gravity * (isUp || (from.isFlying && to.isFlying) ? airGravity : 1) * (to.y - from.y);
        mustBeWithin(tick, "the energy gained", gained, { max: 0.01 * speed * speed });
      }
    },
    RUNS,
  );

  const kerbs = rig.trials(fc.tuple(headings(), numberBetween(0.2, 0.5)), ([heading]) => ({
    start: { heading },
    inputs: [{ ticks: rig.ticksIn(3), throttle: 1 }],
  }));
  const heaved = defineLaw(
    "from rest, the throttle takes a bike up a ledge that its hull clears",
    kerbs,
    ({ scenario, given: [way, share] }) => {
      const { hoverHeight, wallGrade, accel } = resolveTune(scenario);
      const height = share * hoverHeight;
      assume(
        height > wallGrade * Math.sqrt(3.4 * accel) * dt,
        "a step was too long to tell the ledge from a slope",
      );
      const run = rig.create(scenario, { surface: reliefOf([{ way, from: 0.82, grade: SHEER, height }]) });
      for (const tick of eachTick(run, scenario.inputs))
        mustBe(tick, "the number of bumps", run.events.filter(({ type }) => type === "bump").length, 0);
      const { x, z } = motionOf(run);
      mustBeWithin(run.tick, "the distance gone", speedAlong({ vx: x, vz: z }, way), { min: 1.7 });
    },
    SLOW_RUNS,
  );

  return skipLaws(whyNoSteepGround(rig), [
    bounces,
    penned,
    passive,
    skipLaw(
      heaved,
      rig.whyNot(({ accel, topSpeed }) => Math.min(accel, topSpeed) < 5 && "The engine is too weak to try."),
    ),
  ]);
}

export function whyNoSteepGround(rig: HoverRig): string | undefined {
  return rig.whyNot(
    ({ steepGrade, wallGrade }) =>
      Math.max(steepGrade, wallGrade) > 4 &&
      "steepGrade or wallGrade is over 4, so a step may not see a wall.",
  );
}
