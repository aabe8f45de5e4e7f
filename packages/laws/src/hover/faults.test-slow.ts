import { BIKE_STATS, HOVER_AIR } from "hangtime/vehicles";
import { expect, test } from "vitest";
import { isBroken, lawNamed, testFaults, testTuneIsKept } from "../faults.test-helper.ts";
import { hoverLaws } from "../index.ts";

const LIFT = "each probe within reach";
const TILT = "only the probes' differences";
const THRUST = "thrust follows";
const SLIDE = "drag slows";
const BOOST = "boost and tuck";
const STEER = "steering is a torque";
const ARC = "a drift holds";
const TURBO = "a drift loosens";
const FLIGHT = "a bike is airborne";
const LANDING = "a landing within";
const SLOPE = "a descent gives";
const PUMP = "a pull back";
const TRICK = "a press of drift";
const START = "a press of boost";
const CLIMB = "a steep climb";

const tiers = [1, 2, 3].flatMap((tier) =>
  ["Charge", "Turbo", "Seconds"].map((part) => [`tier${tier}${part}`, TURBO]),
);

testFaults({
  laws: hoverLaws,
  folder: "hover",
  store: "BikeStats",
  table: BIKE_STATS,
  tunes: { "five bikes": {}, air: { stats: HOVER_AIR.racer } },
  stats: {
    mass: STEER,
    gravity: LIFT,
    airGravity: LIFT,
    hoverHeight: "a bike rests",
    hoverSpring: LIFT,
    hoverDamp: LIFT,
    probeReach: FLIGHT,
    accel: THRUST,
    topSpeed: THRUST,
    reverseCap: THRUST,
    drag: THRUST,
    coastDrag: THRUST,
    turnTorque: STEER,
    angularDamping: STEER,
    lateralDrag: SLIDE,
    airGrip: SLIDE,
    climbAssist: SLOPE,
    steepGrade: [SLOPE, CLIMB],
    wallGrade: CLIMB,
    bank: null,
    leanRate: TILT,
    dive: TILT,
    airPitch: TILT,
    tuckGain: BOOST,
    driftGrip: TURBO,
    driftArc: ARC,
    driftBite: ARC,
    ...Object.fromEntries(tiers),
    boost: BOOST,
    boostSeconds: BOOST,
    landingWindow: LANDING,
    landingFill: LANDING,
    landingLoss: LANDING,
    pickupRadius: "cans that hang",
    airDrive: SLIDE,
    levelSeconds: TILT,
    levelTilt: "a hull that takes off",
    fillSeconds: LANDING,
    pump: PUMP,
    pumpCost: PUMP,
    surfPull: SLOPE,
    trickRate: TRICK,
    trickFill: TRICK,
    trickPush: TRICK,
    crashLoss: TRICK,
    driftTurn: TURBO,
    driftCarry: TURBO,
    boostSkim: "a material scales",
    startWindow: START,
  },
  // It is switched on at 0.1 s, and no flight that short counts.
  harmless: { fillSeconds: "switched on" },
  controls: {
    throttle: THRUST,
    steer: STEER,
    lean: TILT,
    drift: TURBO,
    boost: BOOST,
    hop: null,
    checkpoint: null,
  },
  events: {
    launch: FLIGHT,
    land: [FLIGHT, LANDING, TRICK],
    crash: TRICK,
    pump: PUMP,
    trick: TRICK,
    start: START,
    charge: TURBO,
    turbo: TURBO,
    boost: BOOST,
    bump: ["a bike bounces off a post", "a boulder that moves", "a bike that comes down"],
    can: "cans that hang",
    pad: "a pad raises",
    fall: "a bike that sinks",
  },
});

testTuneIsKept(
  hoverLaws,
  Object.fromEntries(Object.entries(BIKE_STATS).map(([name, stat]) => [name, 0.9 * stat.default])),
);

test.each(["a bike bounces off a post", "bikes that bump"])(
  "a HoverBumpSystem that does nothing breaks “%s”",
  (start) => {
    expect(isBroken(lawNamed(hoverLaws({ systems: { HoverBumpSystem: [] } }), start))).toBe(true);
  },
);

test("a cliff that throws a bike is caught, on a host's surface and on generated ones", () => {
  const surface = (_x, z) => (z > 10 ? 10 : 0);
  const spawn = ({ components }, bike) => (components.BikeStats.steepGrade[bike] = 1e9);
  for (const start of ["the ground never throws", "no wall, ledge"])
    expect(
      [{ surface }, { surface, spawn }].map((subject) => isBroken(lawNamed(hoverLaws(subject), start))),
    ).toEqual([false, true]);
});

test("with no damping, the law of settling is skipped and says why", () => {
  expect(lawNamed(hoverLaws({ stats: { hoverDamp: 0 } }), "a drop overshoots").skip).toMatch(/hoverDamp 0/);
});
