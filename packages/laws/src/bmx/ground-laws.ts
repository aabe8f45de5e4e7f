import fc from "fast-check";
import { atan, clamp, type GroundPoint } from "hangtime/vehicles";
import { numberBetween } from "../arbitraries.ts";
import { mustBe } from "../demands.ts";
import { defineLaw, type Law, skipLaw } from "../law.ts";
import { mustBeNear } from "../measure.ts";
import { grounds } from "./arbitraries.ts";
import { LIP } from "./jump.ts";
import { type BmxRig, eachMove } from "./subject.ts";

/** The first grade, plus each corner's change of grade, which comes in evenly across its rounding. */
function shapeAt(points: readonly GroundPoint[], x: number): { y: number; grade: number } {
  const runTo = (i: number): number => points[i][0] - points[i - 1][0];
  const gradeTo = (i: number): number => (points[i][1] - points[i - 1][1]) / runTo(i);
  let grade = gradeTo(1);
  let y = points[0][1] + grade * (x - points[0][0]);
  for (let i = 1; i < points.length - 1; i++) {
    const round = Math.min(Math.max(points[i][2] ?? Infinity, LIP), runTo(i) / 2, runTo(i + 1) / 2);
    const [past, turn] = [x - points[i][0], gradeTo(i + 1) - gradeTo(i)];
    const share = clamp((past + round) / (2 * round), 0, 1);
    grade += turn * share;
    y += turn * (share < 1 ? round * share * share : past);
  }
  return { y, grade };
}

/** What the ground is, worked out here so as not to take the subject's word for it. */
export function groundLaws(rig: BmxRig): Law[] {
  const rides = fc
    .tuple(grounds(), numberBetween(-0.1, 1.1), numberBetween(-2, 2))
    .map(([ground, share, pace]) => {
      const start = { x: share * ground[ground.length - 1][0] + 0.0001, speed: pace * rig.stats.gravity };
      return { scenario: rig.scenario(ground, start, [{ ticks: rig.ticksIn(0.5) }]) };
    });

  return [
    defineLaw("a bike rides straight grades, with corners rounded by parabolas", rides, ({ scenario }) => {
      for (const { tick, to } of eachMove(rig.create(scenario), scenario)) {
        if (to.isFlying) continue;
        const { y, grade } = shapeAt(scenario.course.ground, to.x);
        mustBeNear(tick, "the height", to.y, y);
        mustBeNear(tick, "the pitch", to.pitch, atan(grade));
      }
    }),

    skipLaw(
      defineLaw(
        "coasting backward over mirrored ground is the mirror of coasting forward",
        rides,
        ({ scenario }) => {
          const { course, start: { x = 0, speed = 0 } = {}, inputs } = scenario;
          const ground = course.ground.map(([at, ...rest]) => [-at, ...rest]).reverse();
          const mirrored = rig.scenario(ground, { x: -x, speed: -speed }, inputs);
          const reflections = eachMove(rig.create(mirrored), mirrored);
          for (const { tick, to } of eachMove(rig.create(scenario), scenario)) {
            const reflection = reflections.next().value.to;
            mustBe(tick, "whether the reflection flies", reflection.isFlying, to.isFlying);
            mustBeNear(tick, "the reflection's x", -reflection.x, to.x, 1e-4);
          }
        },
      ),
      (rig.stats.minSpeed > 0 && "minSpeed is above 0, so the bike never rolls backward.") ||
        (rig.stats.wallGrade < 2 && "wallGrade is under 2, and only a wall ahead lets a bike slide down it."),
    ),
  ];
}
