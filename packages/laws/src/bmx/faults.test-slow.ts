import { BMX_AIR, BMX_STATS } from "hangtime/vehicles";
import { expect, test } from "vitest";
import { isBroken, lawNamed, testFaults, testTuneIsKept } from "../faults.test-helper.ts";
import { bmxLaws } from "../index.ts";

const PEDAL = "pedal, brake and drag";
const SPIN = "in the air the pedal";
const VERDICT = "a touchdown's angle";
const PUSH = "a landed turn";
const STROKE = "a stroke keeps";
const POP = "letting go at a lip";
const STOP = "a boulder stops";
const CANS = "cans that hang";
const GRAB = "a grab is chosen";

testFaults({
  laws: bmxLaws,
  folder: "bmx",
  store: "BmxStats",
  table: BMX_STATS,
  tunes: { classic: {}, air: { stats: BMX_AIR } },
  stats: {
    gravity: "the landing point",
    topSpeed: PEDAL,
    minSpeed: PEDAL,
    wallGrade: "a ramp stops",
    pedal: PEDAL,
    brake: PEDAL,
    drag: PEDAL,
    topSpin: SPIN,
    spinUp: SPIN,
    spinDown: SPIN,
    landingTolerance: VERDICT,
    perfectTolerance: VERDICT,
    push: PUSH,
    pushSeconds: PUSH,
    roughPush: PUSH,
    remountSeconds: "a crash holds",
    landingLoss: VERDICT,
    landingCarry: VERDICT,
    pump: ["a stroke gains", "with no pump"],
    pumpLimit: STROKE,
    boostCap: "a push fades",
    pumpSeconds: STROKE,
    pumpRest: STROKE,
    pop: [POP, "with no pump"],
    popWindow: POP,
    grabSeconds: [GRAB, "with no pump"],
    grabPush: "a landed grab",
    ringPush: "each ring",
    repeatPush: PUSH,
    mudDrag: "mud takes",
    iceGrip: "ice passes",
    padPush: "a pad adds",
    windage: "wind accelerates",
    bodyRadius: STOP,
    pickupRadius: CANS,
    bumpTolerance: STOP,
    bumps: "two bikes bump",
    mass: "a push changes",
  },
  // Braking is a limit on a change, and a limit of either sign gives the same one.
  harmless: { brake: "reversed" },
  controls: {
    throttle: PEDAL,
    hop: POP,
    steer: null,
    lean: null,
    drift: null,
    boost: null,
    checkpoint: null,
  },
  events: {
    launch: "no lip is skipped",
    land: [VERDICT, "each ring", "a landed grab"],
    crash: [VERDICT, "a ramp stops"],
    pop: POP,
    grab: GRAB,
    ring: "a ring counts",
    loop: "a loop holds",
    bump: [STOP, "a bike that comes down on a boulder"],
    can: CANS,
    pad: "a pad that is an obstacle",
  },
});

testTuneIsKept(
  bmxLaws,
  Object.fromEntries(
    Object.entries(BMX_STATS).map(([name, stat]) => [name, 0.9 * (BMX_AIR[name] ?? stat.default)]),
  ),
);

test("a throttle that is inverted on the ground alone is caught", () => {
  const Inverted =
    ({ components: { Controls, Airborne } }) =>
    () => {
      if (Airborne.on[1] === 0) Controls.throttle[1] *= -1;
    };
  expect(isBroken(lawNamed(bmxLaws({ before: [Inverted] }), PEDAL))).toBe(true);
});
