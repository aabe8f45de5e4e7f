// The rules own the tank of xylidine. Only a hop spends it, and only a can fills it.
import {
  type Column,
  createColumns,
  type RoverComponents,
  type RoverRules,
  type StatTable,
} from "hangtime/vehicles";
import type { RunEvent } from "../core/run.ts";

export const TANK_STATS = {
  /** What a can holds beyond the room in the tank is lost. */
  tankSize: { default: 100, min: 0, max: 1e9, unit: "litres" },
  hopCost: { default: 25, min: 0, max: 1e9, unit: "litres" },
  canFuel: { default: 25, min: 0, max: 1e9, unit: "litres" },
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
  record(event: RunEvent): void;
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
  { tankSize, hopCost, canFuel }: Required<TankTuning>,
): TankRules {
  return {
    tankSize,
    hopCost,
    canFuel,
    spendHop(rover: number): boolean {
      if (Tank.fuel[rover] < hopCost) return false;
      Tank.fuel[rover] -= hopCost;
      Tank.spent[rover] += hopCost;
      Tank.hops[rover]++;
      return true;
    },
    record({ type, entity }: RunEvent): void {
      if (type === "stall") Tank.stalls[entity]++;
      if (type !== "can") return;
      const gain = Math.max(0, Math.min(canFuel, tankSize - Tank.fuel[entity]));
      Tank.fuel[entity] += gain;
      Tank.gained[entity] += gain;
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
