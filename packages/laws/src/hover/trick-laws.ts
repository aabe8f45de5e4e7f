import fc from "fast-check";
import type { HoverRun } from "hangtime/modes";
import { atan, resolveTune, TAU, TURN_TRICKS, type TurnTrick, wrapAngle } from "hangtime/vehicles";
import { numberBetween } from "../arbitraries.ts";
import { mustBe, mustEmit } from "../demands.ts";
import { assume, defineLaw, type Law, skipLaw } from "../law.ts";
import { mustBeNear } from "../measure.ts";
import type { Step } from "../rig.ts";
import { landingIn, mustComeDown } from "./forces.ts";
import { eachStance, type Stance } from "./motion.ts";
import type { HoverRig, Stats } from "./subject.ts";

/** How much faster a roll is than a flip, how much of a turn may be left at a landing (rad), and the fall that a press needs (s). */
const ROLL_SPEED = 1.3;
const SLACK = 0.7;
const LEAST_ROOM = 0.35;
/** The water drops away twice, to give two flights, this long apart beyond the flight itself (s). */
const BETWEEN = 0.8;

/** A flight's tricks, as the inputs alone decide them. `left` is of the present turn, about the axis `about`. */
interface Tricks {
  press: "none" | "drift" | "waiting" | "trick";
  flips: number;
  rolls: number;
  about: "flips" | "rolls";
  left: number;
  last: TurnTrick[];
}

export function trickLaws(rig: HoverRig): Law[] {
  const { dt } = rig;
  const axis = fc.constantFrom(0, 0, 1, -1, 0.5, -0.4375);
  const press = fc.tuple(numberBetween(0.02, 0.7), numberBetween(0.02, 0.5), axis, axis);
  const drops = rig.trials(
    fc.tuple(numberBetween(0.5, 2.2), fc.array(press, { minLength: 1, maxLength: 3 })),
    ([seconds, presses]) => {
      const round = presses.flatMap(([wait, hold, steer, lean]) => [
        { ticks: rig.ticksIn(wait) },
        { ticks: rig.ticksIn(hold), drift: true, steer, lean },
      ]);
      const ticks = round.reduce((sum, held) => sum + held.ticks, 0);
      const rounds = Math.ceil(rig.ticksIn(2 * (seconds + BETWEEN)) / ticks);
      return { start: { speed: 20, heading: 1 }, inputs: Array.from({ length: rounds }, () => round).flat() };
    },
  );

  /** Returns the trick that this tick begins. */
  function follow(tricks: Tricks, stats: Stats, { held, from }: Step<Stance>): TurnTrick | undefined {
    const turn = stats.trickRate * dt * (tricks.about === "rolls" ? ROLL_SPEED : 1);
    tricks.left = Math.max(0, tricks.left - turn);
    if (!held.drift || !from.isFlying) tricks.press = held.drift ? "drift" : "none";
    else if (tricks.press === "none") tricks.press = "waiting";
    if (tricks.press !== "waiting" || tricks.left > 0) return undefined;
    const fall = ((stats.gravity * stats.airGravity * LEAST_ROOM) / 2 - from.vy) * LEAST_ROOM;
    const clearance = (from.probes[0].clearance + from.probes[1].clearance) / 2;
    tricks.press = clearance - fall > stats.probeReach * stats.hoverHeight ? "trick" : "drift";
    if (tricks.press === "drift") return undefined;
    const isRoll = Math.abs(held.steer) >= Math.max(0.5, Math.abs(held.lean));
    tricks.about = isRoll ? "rolls" : "flips";
    const way = Math.sign(tricks[tricks.about] || (isRoll ? held.steer : 0.49 - held.lean));
    tricks[tricks.about] += way;
    tricks.left = TAU;
    return TURN_TRICKS[2 * Number(isRoll) + Number(way > 0)];
  }

  function mustJudge(run: HoverRun, tricks: Tricks, stats: Stats, step: Step<Stance>): void {
    const { tick, from, to } = step;
    const { flips, rolls } = tricks;
    const crashes = (flips !== 0 || rolls !== 0) && tricks.left > SLACK;
    const counts = [-flips, flips, -rolls, rolls];
    const done = TURN_TRICKS.filter((_, i) => counts[i] > 0);
    const repeats = done.filter((name) => tricks.last.includes(name));
    mustEmit(run, "crash", crashes && { x: to.x, z: to.z });
    mustEmit(run, "land", !crashes && { flips, rolls, repeats });
    if (crashes) {
      mustBeNear(tick, "the meter", to.meter, from.meter * (1 - stats.crashLoss));
      mustComeDown(stats, step, 1 - stats.crashLoss, 0, dt);
      return;
    }
    const worth = TURN_TRICKS.reduce(
      (sum, name, i) =>
        sum + (Math.max(0, counts[i]) * (repeats.includes(name) ? 0.25 : 1)) / (i < 2 ? 1 : ROLL_SPEED),
      0,
    );
    const { fill, kept } = landingIn(stats, atan(to.bowTilt), to.flown);
    mustBeNear(tick, "the meter", to.meter, Math.min(1, from.meter + fill + worth * stats.trickFill));
    mustComeDown(stats, step, kept, worth * stats.trickPush, dt);
    if (done.length > 0) tricks.last = done;
  }

  const law = defineLaw(
    "a press of drift in the air is one whole turn, which pays if it is landed and is a crash if not",
    drops,
    ({ scenario, given: [seconds] }) => {
      const stats = resolveTune(scenario);
      const depth =
        stats.probeReach * stats.hoverHeight + (stats.gravity * stats.airGravity * seconds * seconds) / 2;
      const surface = (_x: number, _z: number, time: number): number =>
        -depth * Math.min(2, Math.ceil(time / (seconds + BETWEEN)));
      const run = rig.create(scenario, { surface });
      const tricks: Tricks = { press: "none", flips: 0, rolls: 0, about: "flips", left: 0, last: [] };
      let [way, hasTurned] = [0, false];
      for (const step of eachStance(run, scenario)) {
        const { tick, from, to } = step;
        const name = follow(tricks, stats, step);
        mustEmit(run, "trick", name !== undefined && { name });
        if (name) [way, hasTurned] = [Math.sign(tricks[tricks.about]), true];
        const [flipLeft, rollLeft] =
          tricks.about === "flips" ? [way * tricks.left, 0] : [0, way * tricks.left];
        mustBeNear(
          tick,
          "the pitch, less the hull's own",
          wrapAngle(to.pitch + flipLeft - atan(to.bowTilt)),
          0,
        );
        mustBeNear(tick, "the roll", wrapAngle(to.roll + rollLeft), 0);
        const isChoosing = tricks.press === "waiting" || tricks.press === "trick";
        mustBe(tick, "whether the stick is choosing a trick", to.isChoosingTrick, isChoosing);
        if (isChoosing)
          mustBe(
            tick,
            "whether it steers or drifts",
            to.isDrifting || Math.abs(to.yawRate) > Math.abs(from.yawRate),
            false,
          );
        if (from.isFlying && !to.isFlying) mustJudge(run, tricks, stats, step);
        if (to.isFlying && !from.isFlying) tricks.flips = tricks.rolls = 0;
      }
      assume(hasTurned, "no press had room for a trick");
    },
    50,
  );
  return [
    skipLaw(
      law,
      rig.whyNot(({ trickRate }) => trickRate === 0 && "trickRate is 0."),
    ),
  ];
}
