// Four easy designs that are wrong, each planted as a host's own systems.
import { LandingSystem, LaunchSystem, RideSystem, sampleGround, staysOnGround, TAU } from "hangtime/vehicles";
import { expect, test } from "vitest";
import { bmxLaws, checkLaw } from "../index.ts";

const BIKE = 1;

function check(name, systems) {
  const law = bmxLaws({ systems }).find((each) => each.name.startsWith(name));
  return () => checkLaw(law, { pages: false });
}

test("testing curvature only where the bike is at each tick is caught", () => {
  const systems = {
    LaunchSystem(context) {
      const { Transform, Bmx } = context.components;
      const launch = LaunchSystem(context);
      return (dt) => staysOnGround(context.ground, Transform.x[BIKE], Bmx.speed[BIKE]) || launch(dt);
    },
    RideSystem:
      ({ components: { Transform, Airborne, Bmx }, ground }) =>
      (dt) => {
        if (Airborne.on[BIKE]) return;
        Transform.x[BIKE] += Bmx.speed[BIKE] * Math.cos(ground.angleAt(Transform.x[BIKE])) * dt;
        Transform.y[BIKE] = ground.heightAt(Transform.x[BIKE]);
      },
  };
  check("a crest launches", systems)();
  expect(check("no lip is skipped", systems)).toThrow(/kept to the ground over the lip/);
});

/** The Catmull-Rom spline through the points, finely sampled. */
function splineThrough(points) {
  const slopeAt = (i) => {
    const [[x0, y0], [x1, y1]] = [points[i - 1] ?? points[i], points[i + 1] ?? points[i]];
    return (y1 - y0) / (x1 - x0);
  };
  const heightAt = (x) => {
    const i = Math.min(
      points.length - 2,
      points.findLastIndex((point) => point[0] <= x),
    );
    const [[x0, y0], [x1, y1]] = [points[i], points[i + 1]];
    const [run, t] = [x1 - x0, (x - x0) / (x1 - x0)];
    return (
      y0 + (y1 - y0) * t * t * (3 - 2 * t) + run * t * (1 - t) * (slopeAt(i) * (1 - t) - slopeAt(i + 1) * t)
    );
  };
  const to = points.at(-1)[0];
  return sampleGround(heightAt, { to, spacing: to / 200 });
}

test("an interpolating spline through the points is caught", () => {
  const onSpline = (System) => (context) =>
    System({ ...context, ground: splineThrough(context.ground.points) });
  const systems = {
    LaunchSystem: onSpline(LaunchSystem),
    RideSystem: onSpline(RideSystem),
    LandingSystem: onSpline(LandingSystem),
  };
  expect(check("flat ground", systems)).toThrow(/the bike took off at/);
});

test("Euler steps in the air are caught", () => {
  const FlightSystem =
    ({ components: { Transform, Airborne, Bmx, BmxStats } }) =>
    (dt) => {
      const seconds = Airborne.on[BIKE] * (dt - Bmx.launchedAfter[BIKE]);
      Bmx.vy[BIKE] -= BmxStats.gravity[BIKE] * seconds;
      Transform.x[BIKE] += Bmx.vx[BIKE] * seconds;
      Transform.y[BIKE] += Bmx.vy[BIKE] * seconds;
    };
  expect(check("the landing point", { FlightSystem })).toThrow(/came down at/);
  expect(check("the bike is never under", { FlightSystem })).toThrow(/under the ground/);
});

test("counting turns as floor(rotation / 2π) is caught", () => {
  function FloorSystem(context) {
    const { Transform, Airborne } = context.components;
    let [takeOff, rotation] = [undefined, 0];
    const emit = (event) => context.emit({ ...event, turns: Math.floor(Math.abs(rotation) / TAU) });
    const land = LandingSystem({ ...context, emit });
    return (dt) => {
      takeOff = Airborne.on[BIKE] ? (takeOff ?? Transform.pitch[BIKE]) : undefined;
      rotation = Transform.pitch[BIKE] - takeOff;
      land(dt);
    };
  }
  expect(check("a clean backflip", { LandingSystem: FloorSystem })).toThrow(
    /the verdict was 0 turns, not 1 turn\./,
  );
});
