// The stats that the garage can change, and each bike's tune as it is kept in the settings.
import { type BikeStatName, clamp, type HoverBikeName, type HoverTune } from "hangtime/vehicles";
import type { Saves } from "../../storage/saves.ts";

export type StatRange = readonly [name: BikeStatName, label: string, min: number, max: number, step: number];

export const SPRING_RANGES: StatRange[] = [
  ["hoverSpring", "Spring", 5, 100, 1],
  ["hoverDamp", "Damping", 0, 20, 0.5],
];

export const DRIVE_RANGES: StatRange[] = [
  ["topSpeed", "Top speed", 10, 60, 1],
  ["accel", "Thrust", 5, 50, 1],
  ["turnTorque", "Turning", 1, 10, 0.1],
  ["lateralDrag", "Grip", 0, 20, 0.5],
  ["mass", "Mass", 60, 300, 1],
  ["drag", "Drag", 0, 0.5, 0.01],
];

/** A backup may hold anything, so only what the sliders could have set is taken. */
export function tuneOf({ settings }: Saves, bike: HoverBikeName): Required<HoverTune> {
  const kept = settings.tunes[bike] ?? {};
  const ranges = [...SPRING_RANGES, ...DRIVE_RANGES].filter(([name]) => name in kept);
  return {
    bike,
    stats: Object.fromEntries(ranges.map(([name, , min, max]) => [name, clamp(kept[name], min, max)])),
  };
}

export function keepTune(
  { settings, changeSettings }: Saves,
  bike: HoverBikeName,
  stats: Record<string, number>,
): void {
  changeSettings({ tunes: { ...settings.tunes, [bike]: stats } });
}
