import fc from "fast-check";
import { hypot, sin } from "hangtime/vehicles";
import { anyMagnitude, inputSequences, numberBetween } from "../arbitraries.ts";
import { Breach, defineLaw, type Law } from "../law.ts";
import { roverInputs } from "./arbitraries.ts";
import type { RoverRig } from "./subject.ts";

const ROUNDING = 1e-7;

/** What boulders, the rim and the ground do to the hull. For `openRig` no ground is a cliff. */
export function hullLaws(rig: RoverRig, openRig: RoverRig): Law[] {
  const { bodyRadius } = rig.stats;

  // The rover starts against the boulder's south side, and heads into it at an angle.
  const glancingBlows = fc
    .tuple(anyMagnitude(0.1, 1e6), numberBetween(-1.5, 1.5), numberBetween(1, 100))
    .map(([radius, heading, speed]) => ({
      scenario: openRig.scenario(
        {
          course: { mode: "rover", boulders: [[0, radius + bodyRadius, radius]] },
          start: { heading, speed },
          stats: { drag: 0 },
        },
        [{ ticks: 1 }],
      ),
    }));

  // Each gap, at the rims too, is a little narrower than the hull.
  const walls = fc
    .tuple(numberBetween(0.1, 5), numberBetween(0.5, 0.999), anyMagnitude(1, 1e6), roverInputs())
    .map(([radius, gap, speed, inputs]) => {
      const spacing = 2 * (radius + gap * bodyRadius);
      const boulders = [-1, 0, 1].map((i) => [i * spacing, spacing + 2 * bodyRadius, radius]);
      const course = { mode: "rover" as const, halfWidth: 2 * spacing - radius, boulders };
      return {
        scenario: rig.scenario({ course, start: { x: gap, speed, fuel: 0 }, stats: { hopCost: 1 } }, inputs),
      };
    });

  // It noses into the corner between two boulders, or a boulder and the rim, and then reverses.
  const corners = fc
    .tuple(
      numberBetween(0.1, 9),
      numberBetween(0.1, 9),
      numberBetween(0.1, 0.99),
      numberBetween(-0.2, 0.2),
      fc.constantFrom(false, bodyRadius > 0),
    )
    .map(([left, right, gap, heading, rim]) => {
      const z = 12 + 2 * bodyRadius;
      const half = gap * bodyRadius;
      const course = rim
        ? { halfWidth: 2 * bodyRadius, boulders: [[2 * bodyRadius - 2 * half - left, z, left]] }
        : {
            boulders: [
              [-half - left, z, left],
              [half + right, z, right],
            ],
          };
      const inputs = [1, -1].map((throttle) => ({ ticks: rig.ticksIn(4), throttle }));
      const start = { x: rim ? bodyRadius : 0, heading };
      return { scenario: openRig.scenario({ course: { mode: "rover", ...course }, start }, inputs) };
    });

  const noHops = rig.drives({}, inputSequences({ axes: ["throttle", "steer"], ticks: 120 }));

  return [
    defineLaw(
      "the hull is never past the rim, nor on the ground in a boulder",
      rig.drives(),
      ({ scenario }) => {
        const { halfWidth = Infinity, boulders = [] } = scenario.course;
        for (const { tick, to } of rig.steps(scenario)) {
          if (!(Math.abs(to.x) <= Math.max(0, halfWidth - bodyRadius) + ROUNDING))
            throw new Breach(tick, `the hull is past the rim, at x = ${to.x}.`);
          const inside = boulders.find(
            ([x, z, radius]) => hypot(x - to.x, z - to.z) < radius + bodyRadius - ROUNDING,
          );
          if (inside && !to.airborne)
            throw new Breach(tick, `the hull is in the boulder [${inside.join(", ")}].`);
        }
      },
    ),

    defineLaw("a boulder leaves the tangential part of a move", glancingBlows, ({ scenario }) => {
      const { heading = 0, speed = 0 } = scenario.start ?? {};
      const tangential = speed * rig.dt * sin(heading);
      for (const { tick, to } of rig.steps(scenario)) {
        if (!(hypot(to.x - tangential, to.z) < 1e-4))
          throw new Breach(tick, `the rover went to (${to.x}, ${to.z}), not to (${tangential}, 0).`);
      }
    }),

    defineLaw("the hull is never squeezed through a gap too narrow for it", walls, ({ scenario }) => {
      const [[, wallZ]] = scenario.course.boulders ?? [];
      for (const { tick, to } of rig.steps(scenario)) {
        if (!(to.z < wallZ)) throw new Breach(tick, `the rover is through the wall, at x = ${to.x}.`);
      }
    }),

    defineLaw("no corner pins a rover that drove into it", corners, ({ scenario }) => {
      const steps = [...rig.steps(scenario)];
      const [wedged, last] = [steps[scenario.inputs[0].ticks - 1], steps[steps.length - 1]];
      const moved = hypot(last.to.x - wedged.to.x, last.to.z - wedged.to.z);
      if (!(moved > 0.1)) throw new Breach(last.tick, `four seconds in reverse moved the rover ${moved} m.`);
    }),

    defineLaw("terrain alone never launches a rover", noHops, ({ scenario }) => {
      for (const { run, tick, to } of rig.steps(scenario)) {
        const above = to.y - run.site.terrain.heightAt(to.x, to.z);
        if (to.airborne || !(Math.abs(above) < ROUNDING))
          throw new Breach(tick, `the rover is ${above} m off the ground with no hop.`);
      }
    }),
  ];
}
