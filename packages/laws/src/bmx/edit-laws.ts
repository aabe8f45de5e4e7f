import fc from "fast-check";
import { applyImpulse, atan, cos, sin } from "hangtime/vehicles";
import { numberBetween } from "../arbitraries.ts";
import { mustBeBetween, mustEmit } from "../demands.ts";
import { defineLaw, type Law } from "../law.ts";
import { mustBeNear, mustBeWithin } from "../measure.ts";
import { type BmxRig, eachMove, FLAT } from "./subject.ts";

/** A bike follows ground that sinks by less than it would fall in a tenth of a second (s²). */
const FOLLOWED = 0.005;

/** Ground that a host raises or digs in the middle of a ride. */
export function editLaws(rig: BmxRig): Law[] {
  const { gravity, minSpeed, mass, wallGrade } = rig.stats;
  const shifts = fc.oneof(
    numberBetween(0.01, 0.5),
    numberBetween(-0.5, -0.01),
    fc.constantFrom(-0.004, -0.006),
  );
  const edits = fc
    .tuple(numberBetween(0.3, 1), numberBetween(-0.5, 0.5), shifts, fc.boolean(), fc.boolean())
    .map(([pace, slope, shift, isThrown, hasMaterials]) => ({
      scenario: rig.scenario(FLAT, { x: 0, speed: 2 * minSpeed + pace * gravity }, [{ ticks: 2 }]),
      grade: slope * Math.min(1, wallGrade),
      shift,
      isThrown,
      hasMaterials,
    }));

  return [
    defineLaw(
      "ground that rises lifts a bike, ground that is dug away drops it, and neither adds speed",
      edits,
      (trial) => {
        const { scenario, grade, shift, isThrown } = trial;
        let level = 0;
        const heightAt = (x: number): number => level + grade * x;
        const materialAt = trial.hasMaterials ? () => ({}) : undefined;
        const run = rig.create(scenario, { terrain: { heightAt, materialAt, spacing: gravity } });
        const moves = eachMove(run, scenario);
        const { to: from } = moves.next().value;
        level = shift * gravity;
        const jump = isThrown ? gravity : 0;
        if (isThrown) applyImpulse(run.site, run.player, { y: mass * jump });
        const { to } = moves.next().value;
        const falls = shift < -FOLLOWED;
        mustEmit(run, "launch", falls && !isThrown && { x: from.x });
        if (!(falls || isThrown)) {
          mustBeNear(2, "the height", to.y, heightAt(to.x));
          mustBeWithin(
            2,
            "the energy gained",
            (to.speed * to.speed - from.speed * from.speed) / 2 + gravity * grade * (to.x - from.x),
            { max: 1e-6 * gravity },
          );
          return;
        }
        const speed = from.speed * (isThrown ? 1 : rig.kept);
        const vy = speed * sin(atan(grade)) + jump;
        mustBeBetween(2, "vx", to.vx, speed * cos(atan(grade)), from.speed * cos(atan(grade)));
        mustBeNear(2, "vy", to.vy, vy - gravity * rig.dt);
        mustBeNear(
          2,
          "the height",
          to.y,
          from.y + Math.max(0, level) + (vy - 0.5 * gravity * rig.dt) * rig.dt,
        );
      },
    ),
  ];
}
