import fc from "fast-check";
import { clamp, hypot, type SetPieceLayout, type Terrain } from "hangtime/vehicles";
import { anyMagnitude, inputSequences, numberBetween } from "../arbitraries.ts";
import { mustBeBetween } from "../demands.ts";
import { assume, defineLaw, type Law } from "../law.ts";
import { mustBeNear } from "../measure.ts";
import { crestGround } from "./arbitraries.ts";
import { fromTheLip, leap } from "./leap.ts";
import { type BmxRig, type BmxScenario, eachMove, FLAT, floored } from "./subject.ts";

/** Moves `value` toward `target` by at most `most`. */
function toward(value: number, target: number, most: number): number {
  return clamp(target, value - most, value + most);
}

/** Any use of the pedal and the brake on the level, where the surface passes on `grip` of them and of drag. */
export function pedalLaw(
  rig: BmxRig,
  name: string,
  grip: number,
  layout?: SetPieceLayout,
  terrain?: Terrain,
): Law {
  const { pedal, brake, drag, topSpeed, minSpeed } = rig.stats;
  const speeds = fc.oneof(
    fc
      .oneof(numberBetween(-0.5, 1.2), fc.constantFrom(0.95, 1, 1.05))
      .map((share) => Math.min(share * topSpeed, 1e6)),
    numberBetween(0, 2).map((share) => Math.min(share * minSpeed, 1e6)),
  );
  const rides = fc
    .tuple(speeds, inputSequences({ axes: ["throttle"], changes: 4, ticks: 20 }))
    .map(([speed, inputs]) => ({
      scenario: rig.scenario(FLAT, { x: 0, speed }, [{ ticks: 2, throttle: 1 }, ...inputs], layout),
    }));

  function driven(speed: number, throttle: number): number {
    const seconds = Math.abs(throttle) * grip * rig.dt;
    if (throttle < 0) return floored(rig, toward(speed, 0, brake * seconds));
    return floored(rig, toward(speed, Math.max(speed, topSpeed), pedal * seconds));
  }

  return defineLaw(name, rides, ({ scenario }) => {
    const loss = drag * grip * rig.dt;
    for (const { tick, held, from, to } of eachMove(rig.create(scenario, { terrain }), scenario)) {
      const [least, most] = [1 - loss, 1 / (1 + loss)].map((kept) =>
        driven(from.speed * kept, held.throttle),
      );
      mustBeBetween(tick, "the speed", to.speed, least, most);
      mustBeBetween(tick, "the tick's move", to.x - from.x, from.speed * rig.dt, to.speed * rig.dt);
    }
  });
}

/** What the two controls do, and how speed becomes distance. */
export function driveLaws(rig: BmxRig): Law[] {
  const { gravity, minSpeed, topSpin, spinUp, spinDown } = rig.stats;

  // One parabola, or one straight, so wide that the bike never leaves it.
  const slopes = fc
    .tuple(numberBetween(-1, 1), fc.constantFrom(0, 0.5, 2), anyMagnitude(1, 100), numberBetween(-1, 1))
    .map(([grade, turn, width, pace]) => {
      const ground = crestGround({ before: grade - turn, after: grade + turn, round: width * gravity });
      const start = { x: 0, speed: Math.round(4 * pace) * gravity * 0.25 };
      return { scenario: rig.scenario(ground, start, [{ ticks: rig.ticksIn(0.5) }]) };
    });

  function mustCoverGround({ scenario }: { scenario: BmxScenario }): void {
    let judged = 0;
    for (const { tick, from, to } of eachMove(rig.create(scenario), scenario)) {
      const first = floored(rig, from.speed * rig.kept);
      const wouldStall = first * from.pitch > 0 && Math.abs(first) - minSpeed < gravity * rig.dt;
      if (wouldStall && first !== minSpeed) continue;
      const [turn, path] = [Math.abs(to.pitch - from.pitch), ((first + to.speed) / 2) * rig.dt];
      const chord = Math.sign(to.x - from.x) * hypot(to.x - from.x, to.y - from.y);
      const slack = 1e-9 * gravity + turn * (gravity * rig.dt * rig.dt + turn * Math.abs(path));
      mustBeNear(tick, "the ground covered in the tick", chord, path, slack);
      if (from.speed === 0 && from.pitch !== 0 && minSpeed === 0)
        mustBeNear(tick, "the way that it rolls from rest", Math.sign(to.speed), -Math.sign(from.pitch));
      judged++;
    }
    assume(judged > 0, "the bike stalled at once");
  }

  const spins = inputSequences({ axes: ["throttle"], changes: 4, ticks: rig.ticksIn(0.4) }).map((inputs) => ({
    scenario: leap(rig, fromTheLip(rig), {}, [{ ticks: 1, throttle: 0 }, ...inputs]),
  }));

  function mustSpin({ scenario }: { scenario: BmxScenario }): void {
    for (const { tick, held, from, to } of eachMove(rig.create(scenario), scenario)) {
      const wanted = -held.throttle * topSpin;
      const target = from.spin * wanted < 0 ? 0 : wanted;
      const rate = Math.abs(target) > Math.abs(from.spin) ? spinUp : spinDown;
      mustBeNear(tick, "the spin", to.spin, toward(from.spin, target, rate * rig.dt));
      mustBeBetween(tick, "the tick's turn", to.pitch - from.pitch, from.spin * rig.dt, to.spin * rig.dt);
    }
  }

  return [
    pedalLaw(rig, "pedal, brake and drag act as their stats say, between minSpeed and topSpeed", 1),
    defineLaw("a bike covers the ground at its speed, on slopes and in dips", slopes, mustCoverGround),
    defineLaw("in the air the pedal spins a bike forward, and the brake back", spins, mustSpin),
  ];
}
