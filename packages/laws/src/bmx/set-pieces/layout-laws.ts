import fc from "fast-check";
import type { BmxRun } from "hangtime/modes";
import {
  BMX_STATS,
  type BmxTuning,
  createGround,
  type GroundPoint,
  predictTouchdown,
  type SetPieceLayout,
  type Touchdown,
  WALL_WIDTH,
} from "hangtime/vehicles";
import { anyMagnitude, numberBetween, tunings } from "../../arbitraries.ts";
import { Breach, defineLaw, type Law } from "../../law.ts";
import { mustBeNear } from "../../measure.ts";
import { checkSync, eachTick } from "../../observe.ts";
import { bmxInputs } from "../arbitraries.ts";
import { mustRideAlike } from "../compare.ts";
import type { BmxRig, BmxScenario } from "../subject.ts";
import { layoutsOn, STRONGEST_WIND } from "./layouts.ts";

type Ride = { scenario: BmxScenario };

/** Further along than any trial gets (units). */
const FAR = 5e7;

/** What holds among any set pieces, on any ground. */
export function layoutLaws(rig: BmxRig, grounds: fc.Arbitrary<readonly GroundPoint[]>): Law[] {
  const speeds = fc.oneof(numberBetween(-1200, 1200), numberBetween(300, 1200), anyMagnitude(1, 1e5));
  const rides = (inputs: fc.Arbitrary<BmxScenario["inputs"]>): fc.Arbitrary<Ride> =>
    fc
      .tuple(layoutsOn(grounds), numberBetween(0, 1), speeds, inputs)
      .map(([{ ground, layout }, share, speed, held]) => {
        const x = ground[0][0] + share * share * (ground[ground.length - 1][0] - ground[0][0]);
        return { scenario: rig.scenario(ground, { x, speed }, held, layout) };
      });
  const anyInputs = bmxInputs(16, rig.ticksIn(0.6));

  const outOfReach = fc.tuple(grounds, speeds, anyInputs).map(([ground, speed, inputs]) => ({
    scenario: rig.scenario(ground, { speed }, inputs, farLayout(ground)),
    twin: rig.scenario(ground, { speed }, inputs),
  }));

  function checkClear({ scenario }: Ride): void {
    const run = rig.create(scenario);
    let lastLip = Number.NaN;
    for (const tick of eachTick(run, scenario.inputs)) {
      const depth = depthIn(run, scenario.course);
      if (depth > 1e-5) throw new Breach(tick, `the bike is ${depth} inside the ground or a wall.`);
      for (const event of run.events) {
        if (event.type === "launch" && event.x === lastLip && event.speed !== 0)
          throw new Breach(tick, `the bike is stuck, taking off again at x = ${lastLip}.`);
        if (event.type === "launch") lastLip = event.x;
        else if (event.type !== "land" || event.x !== lastLip) lastLip = Number.NaN;
      }
    }
  }

  function checkForecasts({ scenario }: Ride): void {
    const run = rig.create(scenario);
    const { Airborne, Bmx } = run.stores;
    let forecast: Touchdown | undefined;
    for (const tick of eachTick(run, scenario.inputs)) {
      const ending = run.events.find((event) => event.type === "land" || event.type === "crash");
      if (forecast && ending && "x" in ending) {
        mustBeNear(run.tick, "the x at which the flight ended", ending.x, forecast.x);
        if (Bmx.stranded[run.player] !== (forecast.hazard ? 1 : 0))
          throw new Breach(tick, `the forecast gave ${forecast.hazard ?? "no hazard"}, and was wrong.`);
      }
      const isFlying = Airborne.on[run.player] === 1;
      forecast = isFlying
        ? (forecast ?? predictTouchdown(run.stores, run.player, run.ground, rig.dt))
        : undefined;
    }
  }

  function checkFinite({ scenario }: Ride): void {
    const run = rig.create(scenario);
    const { Transform, Airborne, Bmx, BmxStats } = run.stores;
    const bike = run.player;
    const columns = Object.entries<Float64Array>({ ...Transform, ...Bmx });
    let vy = Infinity;
    for (const tick of eachTick(run, scenario.inputs)) {
      const wrong = columns.find(([, column]) => !Number.isFinite(column[bike]));
      if (wrong) throw new Breach(tick, `${wrong[0]} is ${wrong[1][bike]}.`);
      const isFlying = Airborne.on[bike] === 1;
      const most = vy - 0.099 * BmxStats.gravity[bike] * rig.dt + 1e-12 * Math.abs(vy);
      if (isFlying && Bmx.vy[bike] > most && !run.events.some(({ type }) => type === "pop"))
        throw new Breach(tick, `the bike is not coming down: vy went from ${vy} to ${Bmx.vy[bike]}.`);
      vy = isFlying ? Bmx.vy[bike] : Infinity;
    }
    if (vy < Infinity && !Number.isFinite(predictTouchdown(run.stores, bike, run.ground, rig.dt).seconds))
      throw new Breach(run.tick, "the flight has no end.");
  }

  return [
    defineLaw(
      "among set pieces, a bike is never inside the ground or a wall, nor stuck at a lip",
      rides(anyInputs),
      checkClear,
    ),
    defineLaw(
      "the forecast is where the bike comes down, in wind too",
      rides(fc.constant([{ ticks: rig.ticksIn(5) }])),
      checkForecasts,
    ),
    defineLaw("set pieces that are out of reach change nothing", outOfReach, (trial) =>
      mustRideAlike(rig, trial, "them"),
    ),
    defineLaw(
      "all stays finite and every flight ends, for any set pieces and any stats not given",
      fc.oneof(
        fc.tuple(rides(anyInputs), tunings(BMX_STATS)).map(underAnyStats),
        rides(anyInputs).map(inUpdraught),
      ),
      checkFinite,
    ),
    defineLaw(
      "restore-then-step equals stepping on, among set pieces",
      rides(bmxInputs(6, 24)),
      ({ scenario }) => checkSync(() => rig.create(scenario), scenario.inputs),
      5,
    ),
  ];
}

/** How far a bike is below the ground, or below the top of a wall that it is within. A loop may dip into either. */
function depthIn(
  { stores: { Transform, Bmx }, player, ground }: BmxRun,
  { gaps = [], walls = [] }: SetPieceLayout,
): number {
  const x = Transform.x[player];
  const isInGap = gaps.some(([from, to]) => from - 1e-6 <= x && x <= to + 1e-6);
  if (isInGap || Bmx.loopRadius[player] + Bmx.stranded[player] + Bmx.downFor[player] > 0) return 0;
  const wall = walls.find(([from]) => from + 1e-6 < x && x < from + WALL_WIDTH - 1e-6);
  // A bike that is put back, or that starts, within a wall has not passed into it.
  const top = wall && Bmx.speed[player] !== 0 ? wall[1] : 0;
  return ground.heightAt(x) + top - Transform.y[player];
}

/** The subject's own stats stay as they are. */
function underAnyStats([{ scenario }, stats]: [Ride, BmxTuning]): Ride {
  return { scenario: { ...scenario, stats: { ...stats, ...scenario.stats } } };
}

/** The same ride, with the strongest updraught that a course may have all over it. */
function inUpdraught({ scenario }: Ride): Ride {
  return {
    scenario: { ...scenario, course: { ...scenario.course, winds: [[-FAR, FAR, 0, STRONGEST_WIND]] } },
  };
}

/** One of everything. */
function farLayout(points: readonly GroundPoint[]): SetPieceLayout {
  const { heightAt } = createGround(points);
  const span = (i: number): number[] => [FAR + 100 * i, FAR + 100 * i + 50];
  return {
    ...Object.fromEntries(["mud", "ice", "pads", "gaps"].map((field, i) => [field, [span(i)]])),
    walls: [[-FAR, 50]],
    loops: [[FAR - 100, 50]],
    decks: [{ points: span(0).map((x) => [x, heightAt(x) + 100]) }],
    winds: [[...span(0), 100, 100]],
    rings: [[FAR, heightAt(FAR), 50]],
  };
}
