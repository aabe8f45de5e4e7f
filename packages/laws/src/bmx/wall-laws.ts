import fc from "fast-check";
import { atan, type BumpEvent } from "hangtime/vehicles";
import { anyMagnitude, numberBetween } from "../arbitraries.ts";
import { mustBe, mustEmit } from "../demands.ts";
import { Breach, defineLaw, type Law } from "../law.ts";
import { mustBeNear, mustBeWithin } from "../measure.ts";
import { skipLaws } from "../rig.ts";
import { bmxInputs, crestGround } from "./arbitraries.ts";
import { LIP } from "./jump.ts";
import { cliff, fromTheLip, leapAt, startOf } from "./leap.ts";
import { type BmxRig, type BmxScenario, eachMove } from "./subject.ts";

/** The steepest grade that these walls have, which is within what ground may have. */
const STEEPEST = 1e5;

/** The bump that comes with a crash into a wall. */
function wallBump(x: number, y: number, vx: number): Partial<BumpEvent> {
  return { what: "wall", x, y, z: 0, normalX: -Math.sign(vx), normalY: 0, normalZ: 0, speed: Math.abs(vx) };
}

/** What a wall does. */
export function wallLaws(rig: BmxRig): Law[] {
  const { gravity, minSpeed, wallGrade } = rig.stats;
  const steeper = anyMagnitude(1.1, STEEPEST).map((times) => Math.min(times * wallGrade, STEEPEST));

  // The bike rides to the wall along the flat, or flies at it from a drop.
  const walls = fc
    .tuple(steeper, numberBetween(0, 50), fc.boolean(), anyMagnitude(1, 1e5), bmxInputs(6, 240))
    .map(([grade, round, drop, speed, inputs]) => {
      const ground = [
        [0, 0],
        [100, 0, 0],
        [101, drop ? -100 : 0, 0],
        [300, drop ? -100 : 0, round],
        [300 + 1000 / grade, drop ? 900 : 1000, 0],
        [2000 + 1000 / grade, 1000],
      ];
      return { scenario: rig.scenario(ground, { speed }, inputs) };
    });

  function mustStayDown({ scenario }: { scenario: BmxScenario }): void {
    const run = rig.create(scenario);
    let hasCrashed = false;
    for (const { tick, from, to } of eachMove(run, scenario)) {
      const wasOnFace = !from.isFlying && run.ground.angleAt(from.x) > atan(wallGrade);
      if (wasOnFace && to.x > from.x)
        throw new Breach(tick, `the bike is going up the wall, at x = ${to.x}.`);
      if (run.events.some((event) => event.type === "crash" && event.hazard === "wall")) {
        if (hasCrashed) throw new Breach(tick, "the rider crashed again without leaving the wall.");
        hasCrashed = true;
      }
      if (to.speed < 0) hasCrashed = false;
    }
  }

  // The bike is through the bend within the tick, with half of its energy to spare.
  const ramps = fc
    .tuple(fc.constantFrom(0.98, 1.02, 3), anyMagnitude(0.1, 1000), fc.constantFrom(1, minSpeed > 0 ? 1 : -1))
    .map(([share, size, way]) => {
      const grade = share * wallGrade;
      const speed = 2 * minSpeed + (4 + size) * gravity * rig.dt + (8 * LIP * (1 + grade)) / rig.dt;
      const round = (speed * rig.dt) / (8 * (1 + grade));
      const ground = crestGround({ before: way > 0 ? 0 : -grade, after: way > 0 ? grade : 0, round });
      const scenario = rig.scenario(ground, { x: -way * round, speed: (way * speed) / rig.kept }, [
        { ticks: 1 },
      ]);
      const into = (2 * round) / share;
      const crash = {
        x: way * (into - round),
        speed: way * Math.sqrt(speed * speed - gravity * into * wallGrade),
      };
      return { scenario, crash: share > 1 && crash };
    });

  // A leap meets a sheer face in mid-air.
  const faces = fc
    .tuple(steeper, numberBetween(0.5, 1.5), fc.constantFrom(0, 1))
    .map(([grade, seconds, round]) => {
      const approach = fromTheLip(rig);
      const [{ y: top }, { x, y }] = [leapAt(rig, approach, 0), leapAt(rig, approach, seconds)];
      const foot = Math.max(x - y / grade, x / 2);
      const floor = y - grade * (x - foot);
      const ground = [[-100, top], ...cliff(0, top, floor), [foot, floor, (round * (x - foot)) / 4], [x, y]];
      return { scenario: rig.scenario(ground, startOf(rig, approach), [{ ticks: rig.ticksIn(4) }]), x, y };
    });

  function mustFallToFoot({ scenario, x, y }: { scenario: BmxScenario; x: number; y: number }): void {
    const run = rig.create(scenario);
    let fall: number | undefined;
    for (const { tick, from, to } of eachMove(run, scenario)) {
      if (to.isFlying) continue;
      if (fall === undefined) {
        mustEmit(run, "crash", { x, hazard: "wall" });
        mustEmit(run, "bump", wallBump(x, y, from.vx));
        fall = -from.vy;
        continue;
      }
      mustBeNear(tick, "the height", to.y, run.ground.heightAt(to.x), 1e-4);
      mustBeNear(tick, "the pitch", to.pitch, run.ground.angleAt(to.x), 1e-4);
      if (to.pitch <= atan(wallGrade) + 1e-6 || to.y === from.y) {
        mustBeNear(tick, "the ground's angle where the fall ends", to.pitch, atan(wallGrade), 1e-4);
        return;
      }
      // With no floor to hold it there, a bike whose rider is back on rolls down instead.
      if (minSpeed === 0 && run.stores.Bmx.downFor[run.player] === 0) return;
      fall += gravity * rig.dt;
      const bounds = { min: fall - gravity * rig.dt, max: fall + 2.01 * gravity * rig.dt };
      mustBeWithin(tick, "the speed of the fall", (from.y - to.y) / rig.dt, bounds);
    }
    mustBe(run.tick, "the bike", "not at the foot", "at the foot");
  }

  return skipLaws(3 * wallGrade > STEEPEST && "wallGrade is so high that no generated ground is a wall.", [
    defineLaw("a wall is never climbed, and is one crash", walls, mustStayDown),
    defineLaw(
      "a ramp stops a bike just where it becomes steeper than wallGrade",
      ramps,
      ({ scenario, crash }) => {
        const { run } = rig.play(scenario);
        mustEmit(run, "crash", crash && { ...crash, miss: 0, hazard: "wall" });
        mustEmit(run, "bump", crash && wallBump(crash.x, run.ground.heightAt(crash.x), crash.speed));
      },
    ),
    defineLaw("a bike that flies into a wall falls down its face to the foot", faces, mustFallToFoot),
  ]);
}
