import { ROVER_AIR, ROVER_STATS } from "hangtime/vehicles";
import { testFaults, testTuneIsKept } from "../faults.test-helper.ts";
import { roverLaws } from "./index.ts";

const MOTOR = "the motor gathers";
const SLOWING = "drag and the brake";
const STEERING = "it turns at its rate";
const LEAP = "a hop clears boulders";
const CREST = "a crest launches";
const TILT = "the throttle pitches";
const SPIN = "drift spins";
const VERDICT = "a landing is judged";
const KEPT = "a landing keeps";
const CRATER = "a crater holds";

testFaults({
  laws: roverLaws,
  folder: "rover",
  store: "RoverStats",
  table: ROVER_STATS,
  tunes: { classic: {}, air: { stats: ROVER_AIR } },
  stats: {
    topSpeed: [MOTOR, SLOWING],
    reverseSpeed: [MOTOR, SLOWING],
    accel: MOTOR,
    brake: SLOWING,
    drag: SLOWING,
    scrapeDrag: "the rim takes",
    turnRate: STEERING,
    rollingSpeed: STEERING,
    restSteering: STEERING,
    airSteering: STEERING,
    bodyRadius: "head on",
    pickupRadius: "every can in reach",
    gravity: LEAP,
    hopSpeed: LEAP,
    hopSlack: "a hop keeps",
    landingGain: "a hull that overlaps",
    cliffGrade: "ground is a cliff",
    craterStallSeconds: CRATER,
    crestLaunch: CREST,
    slopePull: "on a straight grade",
    motorFade: MOTOR,
    hopWindow: "a press within",
    thrust: "in the air only gravity",
    tiltRate: TILT,
    tiltLimit: "it tilts no further",
    trickRate: SPIN,
    trickPush: KEPT,
    repeatPush: KEPT,
    landingTolerance: VERDICT,
    perfectTolerance: VERDICT,
    landingLoss: KEPT,
    landingCarry: KEPT,
    tumbleSeconds: "a crash slides",
    bumps: "rovers that bump",
    mass: "an impulse changes",
  },
  controls: {
    throttle: MOTOR,
    steer: STEERING,
    hop: LEAP,
    drift: SPIN,
    lean: null,
    boost: null,
    checkpoint: null,
  },
  events: {
    hop: LEAP,
    launch: CREST,
    land: [LEAP, VERDICT, KEPT],
    crash: VERDICT,
    stall: CRATER,
    can: ["every can in reach", "cans that hang"],
    bump: ["a touch is one bump", "rovers that bump"],
    pad: "a pad raises",
    fall: "it rolls into a hole",
  },
});

testTuneIsKept(roverLaws, { ...ROVER_AIR, cliffGrade: 2, hopCost: 7 });
