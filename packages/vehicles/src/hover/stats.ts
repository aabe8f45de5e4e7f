import type { Column } from "../columns.ts";
import { createStatColumns, type StatTable } from "../stats.ts";

/** The defaults are the Racer's. */
export const BIKE_STATS = {
  mass: { default: 150, min: 1, max: 1e5, unit: "kg" },
  gravity: { default: 25, min: 0.1, max: 1000, unit: "m/s²" },
  /** The share of gravity that acts in the air. Under 1, it gives hang time. */
  airGravity: { default: 0.5, min: 0.01, max: 1, unit: "×" },

  hoverHeight: { default: 1.2, min: 0.1, max: 100, unit: "m" },
  hoverSpring: { default: 34, min: 0.1, max: 1e4, unit: "1/s²" },
  hoverDamp: { default: 8.5, min: 0, max: 1000, unit: "1/s" },
  /** How many hover heights a probe can push from. */
  probeReach: { default: 1.6, min: 1.1, max: 10, unit: "×" },

  accel: { default: 19, min: 0, max: 1e6, unit: "m/s²" },
  /** Where thrust has tapered to nothing. It is not a clamp. */
  topSpeed: { default: 28, min: 0.1, max: 1e6, unit: "m/s" },
  /** The same in reverse, as a share of `topSpeed`. */
  reverseCap: { default: 0.35, min: 0.01, max: 1, unit: "×" },
  drag: { default: 0.05, min: 0, max: 100, unit: "1/s" },
  /** What `drag` is multiplied by with the throttle shut. */
  coastDrag: { default: 8, min: 1, max: 100, unit: "×" },
  turnTorque: { default: 4, min: 0, max: 100, unit: "rad/s²" },
  angularDamping: { default: 2.5, min: 0.1, max: 100, unit: "1/s" },
  lateralDrag: { default: 8, min: 0, max: 1000, unit: "1/s" },
  /** The share of `lateralDrag` that acts in the air. */
  airGrip: { default: 0.45, min: 0, max: 1, unit: "×" },
  /** The share of a climb's cost that is waived. */
  climbAssist: { default: 0.6, min: 0, max: 1, unit: "×" },
  /** On ground steeper than this, no climb is waived: the bike pays for all of its lift out of its speed. */
  steepGrade: { default: 0.5, min: 0, max: 1e9, unit: "rise/run" },
  /** Steep ground that is steeper than this too is a ledge, or a wall if it stands higher than the hull. */
  wallGrade: { default: 2, min: 0, max: 1e9, unit: "rise/run" },
  /** How far the hull is drawn leaning into a turn at full lock. The probes stay level. */
  bank: { default: 0.55, min: 0, max: 1.5, unit: "rad" },

  /** How fast the rider's lean follows the control, so that a key can hold part of a lean. */
  leanRate: { default: 1.2, min: 0.1, max: 1000, unit: "1/s" },
  /** How hard full lean tips the nose: on the surface, and in the air. */
  dive: { default: 3, min: 0, max: 100, unit: "1/s²" },
  airPitch: { default: 12, min: 0, max: 100, unit: "1/s²" },
  /** What a perfect tuck adds to the cap. */
  tuckGain: { default: 0.15, min: 0, max: 1, unit: "×" },

  /** The share of `lateralDrag` that is left in a drift. */
  driftGrip: { default: 0.35, min: 0, max: 1, unit: "×" },
  /** The share of full lock that a drift holds with the steering let go. */
  driftArc: { default: 0.38, min: 0.01, max: 1, unit: "×" },
  /** 0 is an outside drifter. An inside drifter starts this much tighter, and then widens. */
  driftBite: { default: 0, min: 0, max: 1, unit: "×" },
  /** For each tier of mini-turbo: the drift that earns it, what it does to the cap, and how long it lasts. */
  tier1Charge: { default: 0.6, min: 0.01, max: 60, unit: "s" },
  tier2Charge: { default: 1.4, min: 0.01, max: 60, unit: "s" },
  tier3Charge: { default: 2.4, min: 0.01, max: 60, unit: "s" },
  tier1Turbo: { default: 1.45, min: 1, max: 10, unit: "×" },
  tier2Turbo: { default: 1.75, min: 1, max: 10, unit: "×" },
  tier3Turbo: { default: 1.95, min: 1, max: 10, unit: "×" },
  tier1Seconds: { default: 1, min: 0, max: 60, unit: "s" },
  tier2Seconds: { default: 1.6, min: 0, max: 60, unit: "s" },
  tier3Seconds: { default: 2.3, min: 0, max: 60, unit: "s" },

  boost: { default: 1.6, min: 1, max: 10, unit: "×" },
  /** How long a full meter lasts. */
  boostSeconds: { default: 5, min: 0.1, max: 600, unit: "s" },
  /** The most that the nose may differ from the surface for a landing to earn anything. */
  landingWindow: { default: 0.2, min: 0.01, max: 3.2, unit: "rad" },
  /** The share of the meter that a perfect landing fills. */
  landingFill: { default: 0.34, min: 0, max: 1, unit: "×" },
  /** The most speed that a landing outside the window can cost. */
  landingLoss: { default: 0.2, min: 0, max: 1, unit: "×" },
  /** How near it must come to a can. */
  pickupRadius: { default: 2, min: 0, max: 1e6, unit: "m" },

  // At their defaults, the mechanics from here on are off.
  /** The share of thrust, of forward drag and of the boost's use that goes on in the air. */
  airDrive: { default: 1, min: 0, max: 1, unit: "×" },
  /** The hull settles to a trim, with its nose up by `levelTilt`, over this much of a flight. Only then does the lean aim it. */
  levelSeconds: { default: 0, min: 0, max: 10, unit: "s" },
  levelTilt: { default: 0, min: -1, max: 1, unit: "rise/run" },
  /** A shorter flight's landing costs less in proportion, and earns less by the square of that. */
  fillSeconds: { default: 0, min: 0, max: 60, unit: "s" },
  /** The share of a face's rate of lift that a pull back adds, and the share of speed that it costs. */
  pump: { default: 0, min: 0, max: 2, unit: "×" },
  pumpCost: { default: 0, min: 0, max: 1, unit: "×" },
  /** How many times its weight a bike that leans in is pulled down a slope by, whichever way that falls. */
  surfPull: { default: 0, min: 0, max: 10, unit: "×" },
  /** How fast a flip turns. */
  trickRate: { default: 0, min: 0, max: 100, unit: "rad/s" },
  /** The share of the meter that a landed flip fills. A roll is quicker, and fills as much less. */
  trickFill: { default: 0, min: 0, max: 1, unit: "×" },
  /** The speed that each adds too, if it is landed. */
  trickPush: { default: 0, min: 0, max: 1000, unit: "m/s" },
  /** The share of speed, and of the meter, that is lost by landing in the middle of a trick. */
  crashLoss: { default: 0, min: 0, max: 1, unit: "×" },
  /** Above 0, a drift charges by turning and not by time: a second's worth for each this much. */
  driftTurn: { default: 0, min: 0, max: 100, unit: "rad" },
  /** The share of the energy that a drift scrubs off sideways which it keeps, as forward speed. */
  driftCarry: { default: 0, min: 0, max: 1, unit: "×" },
  /** The share of a material's drag that a boost skims over. */
  boostSkim: { default: 0, min: 0, max: 1, unit: "×" },
  /** How long a new bike has for a timed start. */
  startWindow: { default: 0, min: 0, max: 10, unit: "s" },
} as const satisfies StatTable;

export type BikeStatName = keyof typeof BIKE_STATS;
export type BikeTuning = Partial<Record<BikeStatName, number>>;
export type BikeStats = Record<BikeStatName, Column>;

export function createBikeStats(capacity: number): BikeStats {
  return createStatColumns(capacity, BIKE_STATS);
}
