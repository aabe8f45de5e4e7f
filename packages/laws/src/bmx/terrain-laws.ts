import fc from "fast-check";
import { clamp, type Material, sin, type Terrain } from "hangtime/vehicles";
import { anyMagnitude, numberBetween } from "../arbitraries.ts";
import { mustBe, mustEmit } from "../demands.ts";
import { defineLaw, type Law } from "../law.ts";
import { mustBeNear } from "../measure.ts";
import { bmxInputs } from "./arbitraries.ts";
import { pedalLaw } from "./drive-laws.ts";
import { type Approach, approaches, coast, spanAlong } from "./leap.ts";
import { type BmxRig, eachMove, floored } from "./subject.ts";

/** No sample falls on an inflection. Sampled ground would drop that corner, and so cut a step elsewhere (rad). */
const PHASE = Math.SQRT2;
const RUNS = 40;

/** Level ground, with a material from x = 0 for `width` along the way that the bike is going. */
function patchOf(approach: Approach, width: number, material: Material): Terrain {
  const [left, right] = spanAlong(approach, 0, width);
  // A sample covers half a spacing to each side, so the patch is moved by that much.
  return {
    heightAt: () => 0,
    materialAt: (x) => (x > left - width / 8 && x < right - width / 8 ? material : undefined),
    spacing: width / 4,
  };
}

/** What a host's own terrain promises: endless ground, materials and holes. */
export function terrainLaws(rig: BmxRig): Law[] {
  const { gravity } = rig.stats;

  // Lengths are in units of gravity, so that the hills launch a bike of any tune.
  const hills = fc
    .tuple(
      numberBetween(0.01, 0.1),
      numberBetween(0, 0.2),
      numberBetween(-1, 2),
      numberBetween(-1, 1),
      bmxInputs(3, 60),
    )
    .map(([fineness, height, pace, place, inputs]) => {
      const spacing = fineness * gravity;
      const ground = Array.from({ length: Math.ceil(16 / fineness) }, (_, i) => {
        const x = (i - Math.ceil(8 / fineness)) * spacing;
        return [x, height * gravity * sin(PHASE + (5 * x) / gravity)];
      });
      return {
        scenario: rig.scenario(ground, { x: place * gravity, speed: pace * gravity }, inputs),
        spacing,
        height,
      };
    });

  const patches = fc
    .tuple(approaches(rig, 10), anyMagnitude(0.01, 1), numberBetween(0.1, 2))
    .map(([approach, seconds, size]) => ({
      scenario: coast(rig, approach, 1.2 * seconds, {}),
      approach,
      width: Math.abs(approach.speed) * seconds,
      size,
    }));

  return [
    defineLaw(
      "a height function is ridden as its samples are",
      hills,
      ({ scenario, spacing, height }) => {
        const terrain = {
          heightAt: (x: number): number => height * gravity * sin(PHASE + (5 * x) / gravity),
          spacing,
        };
        const onSamples = eachMove(rig.create(scenario), scenario);
        for (const { tick, to } of eachMove(rig.create(scenario, { terrain }), scenario)) {
          const twin = onSamples.next().value.to;
          if (Math.abs(to.x) > 7 * gravity) return;
          mustBe(tick, "whether the bike flies", to.isFlying, twin.isFlying);
          for (const name of ["x", "y", "speed"] as const)
            mustBeNear(tick, name, to[name], twin[name], 1e-6 * gravity);
        }
      },
      RUNS,
    ),

    pedalLaw(
      rig,
      "a material passes on its grip of the pedal, the brake and the drag",
      0.4,
      {},
      {
        heightAt: () => 0,
        materialAt: () => ({ grip: 0.4 }),
        spacing: gravity,
      },
    ),

    defineLaw(
      "a material takes its drag for each unit crossed",
      patches,
      ({ scenario, approach, width, size }) => {
        const [left, right] = spanAlong(approach, 0, width).map((x) => x - width / 8);
        const drag = size / 4;
        const run = rig.create(scenario, { terrain: patchOf(approach, width, { drag }) });
        for (const { tick, from, to } of eachMove(run, scenario)) {
          const crossed = clamp(to.x, left, right) - clamp(from.x, left, right);
          mustBeNear(
            tick,
            "the speed",
            to.speed,
            floored(rig, floored(rig, from.speed * rig.kept) - drag * crossed),
          );
        }
      },
      RUNS,
    ),

    defineLaw(
      "a bike that rolls into a hole crashes once, on its far side or its floor",
      patches,
      ({ scenario, approach, width, size }) => {
        const holeDepth = 0.1 * size * gravity;
        const [near, far] = spanAlong(approach, 0, width)
          .map((x) => x - width / 8)
          .sort((a, b) => (a - b) * approach.speed);
        const start = { x: near - approach.speed * rig.dt * 0.5, speed: approach.speed / rig.kept };
        const run = rig.create({ ...scenario, start }, { terrain: patchOf(approach, width, { holeDepth }) });
        const seconds = Math.min((far - near) / approach.speed, Math.sqrt((2 * holeDepth) / gravity));
        const [x, y] = [near + approach.speed * seconds, -0.5 * gravity * seconds * seconds];
        let crashes = 0;
        for (const { tick, to } of eachMove(run, scenario)) {
          if (run.events.some(({ type }) => type === "return")) break;
          if (run.events.some(({ type }) => type === "crash")) crashes++;
          if (crashes === 0) continue;
          mustEmit(run, "land", false);
          mustBeNear(tick, "the x at which the bike lies", to.x, x);
          mustBeNear(tick, "the y at which the bike lies", to.y, y);
        }
        mustBe(run.tick, "the number of crashes", crashes, 1);
      },
      RUNS,
    ),
  ];
}
