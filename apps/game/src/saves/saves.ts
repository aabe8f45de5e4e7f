import type { Rebinds } from "../input/scheme.ts";
import type { Outing } from "../outing.ts";

export interface Settings {
  muted: boolean;
  volume: number;
  deadZone: number;
  /** Both by mode id. */
  rebinds: Record<string, Rebinds>;
  choices: Record<string, Record<string, string | boolean>>;
}

export interface Saves {
  readonly settings: Settings;
  changeSettings(change: Partial<Settings>): void;
  bestTicks(outing: Outing): number | undefined;
  record(outing: Outing, ticks: number): void;
}

/** Holds settings and best times for as long as the page is open. */
export async function openSaves(): Promise<Saves> {
  const settings: Settings = { muted: false, volume: 0.8, deadZone: 0.18, rebinds: {}, choices: {} };
  const bests = new Map<string | undefined, number>();
  return {
    settings,
    changeSettings: (change) => void Object.assign(settings, change),
    bestTicks: ({ courseId }) => bests.get(courseId),
    record: ({ courseId }, ticks) =>
      void bests.set(courseId, Math.min(ticks, bests.get(courseId) ?? Infinity)),
  };
}
