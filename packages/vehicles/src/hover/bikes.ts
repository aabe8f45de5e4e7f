import { resolveStats } from "../stats.ts";
import { BIKE_STATS, type BikeStatName, type BikeTuning } from "./stats.ts";

/** The keys of `HOVER_BIKES`, in order. */
export const HOVER_BIKE_NAMES = ["racer", "cruiser", "stunt", "scout", "sparrow"] as const;
export type HoverBikeName = (typeof HOVER_BIKE_NAMES)[number];

// biome-ignore format: the bikes are easier to compare with their numbers in the same places
export const HOVER_BIKES: Readonly<Record<HoverBikeName, BikeTuning>> = {
  racer: {},
  cruiser: {
    mass: 190, hoverHeight: 1.2, hoverSpring: 30, hoverDamp: 9,
    accel: 17, topSpeed: 32, turnTorque: 3.6, lateralDrag: 7,
    driftArc: 0.55, bank: 0.3,
  },
  stunt: {
    mass: 128, hoverHeight: 1.2, hoverSpring: 31, hoverDamp: 6.5,
    accel: 21, topSpeed: 27, turnTorque: 5, lateralDrag: 9,
    driftArc: 0.27, driftBite: 0.5, bank: 0.85,
  },
  scout: {
    mass: 210, hoverHeight: 0.9, hoverSpring: 24, hoverDamp: 10,
    accel: 17, topSpeed: 30, turnTorque: 3.5, lateralDrag: 6,
    driftArc: 0.6, bank: 0.4, landingWindow: 0.14, landingLoss: 0.3,
  },
  sparrow: {
    mass: 115, hoverHeight: 1.35, hoverSpring: 37, hoverDamp: 6,
    accel: 23, topSpeed: 26, turnTorque: 5.5, lateralDrag: 9,
    driftArc: 0.22, driftBite: 0.5, bank: 0.7, landingWindow: 0.3, landingLoss: 0.1,
  },
};

/** A bike, and changes to its numbers. The garage copies one out. */
export interface HoverTune {
  bike?: HoverBikeName;
  stats?: BikeTuning;
}

/** Every stat of a tune. Throws on an unknown bike or stat, or a value out of range. */
export function resolveTune({ bike = "racer", stats }: HoverTune): Record<BikeStatName, number> {
  if (!HOVER_BIKE_NAMES.includes(bike)) {
    throw new RangeError(`"${bike}" is not a bike. Use one of: ${HOVER_BIKE_NAMES.join(", ")}.`);
  }
  const changes = Object.entries(stats ?? {}).filter(([, value]) => value !== undefined);
  return resolveStats(BIKE_STATS, { ...HOVER_BIKES[bike], ...Object.fromEntries(changes) });
}
