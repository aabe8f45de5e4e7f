import fc from "fast-check";
import type { BmxRun } from "hangtime/modes";
import { cos, createGround, hypot, sin, TAU } from "hangtime/vehicles";
import { anyMagnitude, numberBetween } from "../../arbitraries.ts";
import { mustEmit } from "../../demands.ts";
import { assume, defineLaw, type Law, skipLaw } from "../../law.ts";
import { mustBeNear, mustBeWithin } from "../../measure.ts";
import type { Step } from "../../rig.ts";
import { crestGround } from "../arbitraries.ts";
import { mustRideAlike } from "../compare.ts";
import { approaches, coast } from "../leap.ts";
import { type BmxRig, type BmxScenario, eachMove, floored, type Motion } from "../subject.ts";

/** The x of the way into each loop. */
const MOUTH = 64;

/** A coast into a loop. */
interface Circuit {
  scenario: BmxScenario;
  radius: number;
  centre: { x: number; y: number };
}

/** Loops on the level, on slopes and in dips. At a height h over the centre, a bike is held while v² ≥ g·h. */
export function loopLaws(rig: BmxRig): Law[] {
  const { gravity, minSpeed } = rig.stats;

  // With no drag, a bike gets round if it could coast to 1.5 radii above the centre.
  const headrooms = fc.oneof(numberBetween(-0.7, 4), fc.constantFrom(1.499, 1.501), anyMagnitude(2, 1e6));
  const circuits = fc
    .tuple(
      anyMagnitude(3, 300),
      numberBetween(-0.5, 0.5),
      fc.constantFrom(0, 0.2),
      fc.constantFrom(0, 50),
      headrooms,
    )
    .map(([radius, before, turn, round, radii]): Circuit => {
      const ground = crestGround({ before, after: before + turn, round }).map(([x, ...rest]) => [
        MOUTH + x,
        ...rest,
      ]);
      const { angleAt, heightAt } = createGround(ground);
      const centre = {
        x: MOUTH - radius * sin(angleAt(MOUTH)),
        y: heightAt(MOUTH) + radius * cos(angleAt(MOUTH)),
      };
      const speed = Math.sqrt(2 * gravity * (centre.y + radii * radius - heightAt(MOUTH)));
      const inputs = [{ ticks: 5 + rig.ticksIn(2 * TAU * Math.sqrt(radius / gravity)) }];
      return {
        scenario: rig.scenario(ground, { x: MOUTH, speed }, inputs, { loops: [[MOUTH, radius]] }),
        radius,
        centre,
      };
    });

  /** It stops below the centre, or leaves above it just as its speed becomes too low. */
  function mustLeaveRightly(
    run: BmxRun,
    { radius, centre }: Circuit,
    { x, speed }: { x: number; speed: number },
  ): void {
    if (speed === 0) return;
    const height = Math.sqrt(Math.max(0, radius * radius - (x - centre.x) * (x - centre.x)));
    const bounds = { min: height * rig.kept * rig.kept - 1e-6 * radius, max: height + 1e-6 * radius };
    mustBeWithin(run.tick, "v²/g as the bike left the loop", (speed * speed) / gravity, bounds);
  }

  function mustBeHeld({ radius, centre }: Circuit, { tick, from, to }: Step<Motion>, first: number): void {
    mustBeWithin(
      tick,
      "v²/g less the height over the centre",
      (to.speed * to.speed) / gravity - to.y + centre.y,
      { min: -1e-6 },
    );
    const path = ((first + to.speed) / 2) * rig.dt;
    // A bike that starts or stops within the tick rests for part of it.
    const mayRest = Math.min(first, to.speed) < gravity * rig.dt;
    const slack = 1e-6 + gravity * rig.dt * rig.dt * (mayRest ? 1 : path / radius);
    mustBeNear(tick, "the arc covered in the tick", (to.pitch - from.pitch) * radius, path, slack);
  }

  function mustRideLoop(circuit: Circuit): void {
    const { scenario, radius, centre } = circuit;
    const run = rig.create(scenario);
    for (const step of eachMove(run, scenario)) {
      const { tick, from, to } = step;
      const [event] = run.events;
      const first =
        tick === 1 ? floored(rig, from.speed * rig.kept) : from.speed * (from.isFlying ? 1 : rig.kept);
      if (event?.type === "launch" || (event?.type === "crash" && !from.isFlying))
        mustLeaveRightly(run, circuit, event);
      const speed = event?.type === "crash" ? event.speed : to.speed;
      const gain = (speed * speed - first * first) / (2 * gravity) + to.y - from.y;
      if (event?.type !== "loop" || first > 2 * minSpeed)
        mustBeNear(
          tick,
          "the height that the energy gained is worth",
          gain,
          0,
          1e-5 + (1e-9 * first * first) / gravity,
        );
      if (event?.type === "loop") {
        mustEmit(run, "loop", { x: MOUTH });
        mustBeWithin(
          tick,
          "the turn made by the way out",
          from.pitch + ((first + gravity * rig.dt) * rig.dt) / radius,
          { min: TAU - 0.6 },
        );
        mustBeNear(tick, "the height on the way out", to.y, run.ground.heightAt(to.x));
        mustBeWithin(tick, "the way ridden past the loop", to.x - MOUTH, {
          min: 0,
          max: 1e-5 + to.speed * rig.dt,
        });
        return;
      }
      if (!to.isFlying)
        mustBeNear(tick, "the distance from the centre", hypot(to.x - centre.x, to.y - centre.y), radius);
      if (mustEmit(run, "crash", event?.type === "crash" && { hazard: "loop" })) return;
      mustEmit(run, "land", false);
      if (!to.isFlying) mustBeHeld(circuit, step, first);
    }
    assume(false, "drag kept the bike in the loop");
  }

  const backward = approaches(rig, 1).map(({ speed, ticksAway }) => {
    const approach = { speed: -Math.abs(speed), ticksAway };
    return {
      scenario: coast(rig, approach, 0.1, { loops: [[-0.001, 100]] }),
      twin: coast(rig, approach, 0.1, {}),
    };
  });

  return [
    defineLaw(
      "a loop holds a bike exactly while its speed presses it on, and a fall is a crash",
      circuits,
      mustRideLoop,
    ),
    skipLaw(
      defineLaw("a bike that rolls backward passes a loop by", backward, (twins) =>
        mustRideAlike(rig, twins, "the loop", 1e-6),
      ),
      minSpeed > 0 && "minSpeed is above 0, so the bike never rolls backward.",
    ),
  ];
}
