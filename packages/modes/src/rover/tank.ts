// The rules own the tank of xylidine. Hops and the thruster spend it, and cans and perfect landings fill it.
import {
  type Column,
  createColumns,
  type RoverComponents,
  type RoverLanding,
  type RoverRules,
  resolveStats,
  type StatTable,
} from "hangtime/vehicles";
import type { RunEvent } from "../core/run.ts";

/** A shorter flight earns no fuel, so that skips cannot be farmed (s). */
const PAYING_FLIGHT = 1;

export const TANK_STATS = {
  /** What a can holds beyond the room in the tank is lost. */
  tankSize: { default: 100, min: 0, max: 1e9, unit: "litres" },
  hopCost: { default: 25, min: 0, max: 1e9, unit: "litres" },
  canFuel: { default: 25, min: 0, max: 1e9, unit: "litres" },
  thrustCost: { default: 12, min: 0, max: 1e9, unit: "litres/s" },
  perfectFuel: { default: 0, min: 0, max: 1e9, unit: "litres" },
} as const satisfies StatTable;

export type TankTuning = Partial<Record<keyof typeof TANK_STATS, number>>;

const ACCOUNTS = ["fuel", "spent", "gained", "hops", "cans", "stalls"] as const;

/** A rover's fuel, and the account of it: `fuel` is what it began with, plus `gained`, less `spent`. */
export type Tank = Record<(typeof ACCOUNTS)[number], Column>;

/** The tank's account, beside the pose that it goes with. */
export type RoverLedger = Record<keyof Tank | "x" | "y" | "z" | "heading" | "speed", number> & {
  airborne: boolean;
};

export interface TankRules extends RoverRules, Readonly<Required<TankTuning>> {
  /** Give it each of the drive system's events. */
  record(event: RunEvent & Partial<RoverLanding>): void;
  /** Infinity if hops are free. */
  hopsLeft(rover: number): number;
  /** Read from the very columns that are drawn, so that it cannot disagree with the picture. */
  ledger(rover: number): RoverLedger;
}

export function createTank(capacity: number): Tank {
  return createColumns(capacity, ACCOUNTS);
}

export function createTankRules(
  { Transform, Airborne, Rover, Tank }: RoverComponents & { Tank: Tank },
  tuning: TankTuning,
): TankRules {
  const stats = resolveStats(TANK_STATS, tuning);
  const { tankSize, hopCost, canFuel, thrustCost, perfectFuel } = stats;
  function spend(rover: number, litres: number): boolean {
    if (Tank.fuel[rover] < litres) return false;
    Tank.fuel[rover] -= litres;
    Tank.spent[rover] += litres;
    return true;
  }
  function fill(rover: number, litres: number): void {
    const gain = Math.max(0, Math.min(litres, tankSize - Tank.fuel[rover]));
    Tank.fuel[rover] += gain;
    Tank.gained[rover] += gain;
  }
  return {
    ...stats,
    spendHop(rover: number): boolean {
      if (!spend(rover, hopCost)) return false;
      Tank.hops[rover]++;
      return true;
    },
    spendThrust: (rover: number, seconds: number): boolean => spend(rover, thrustCost * seconds),
    record({ type, entity, perfect, seconds = 0 }): void {
      if (type === "stall") Tank.stalls[entity]++;
      if (type === "land" && perfect && seconds >= PAYING_FLIGHT) fill(entity, perfectFuel);
      if (type !== "can") return;
      fill(entity, canFuel);
      Tank.cans[entity]++;
    },
    hopsLeft: (rover: number): number => (hopCost > 0 ? Math.floor(Tank.fuel[rover] / hopCost) : Infinity),
    ledger: (rover: number): RoverLedger => ({
      fuel: Tank.fuel[rover],
      spent: Tank.spent[rover],
      gained: Tank.gained[rover],
      hops: Tank.hops[rover],
      cans: Tank.cans[rover],
      stalls: Tank.stalls[rover],
      x: Transform.x[rover],
      y: Transform.y[rover],
      z: Transform.z[rover],
      heading: Transform.heading[rover],
      speed: Rover.speed[rover],
      airborne: Airborne.on[rover] === 1,
    }),
  };
}
