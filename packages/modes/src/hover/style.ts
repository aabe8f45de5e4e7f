import { sin } from "hangtime/vehicles";
import type { Input } from "../core/command.ts";
import type { Line } from "./line.ts";
import type { HoverRun } from "./run.ts";

/** How an autopilot rides. */
export interface HoverStyle {
  /** Whether it aims its landings, tucks, and drifts. It always spends what boost it has. */
  aims: boolean;
  tucks: boolean;
  drifts: boolean;
  /** On the air tune: whether it pumps faces, leans down them, does tricks, takes shortcuts, and times its start. */
  pumps: boolean;
  surfs: boolean;
  tricks: boolean;
  shortcuts: boolean;
  starts: boolean;
  /** The time that it wants left over after a trick (s). */
  spare: number;
  /** From 0 to 1: how far its aim, its timing and its line wander, on the air tune. */
  sloppiness: number;
  /** Where it passes a gate, from -1 at the left buoy to 1 at the right. On a racing line, 1 is 4 m aside. */
  lane: number;
  /** It lifts off above this (m/s). */
  pace: number;
}

// biome-ignore format: grouped as in the interface
export const FLAT_OUT: HoverStyle = {
  aims: true, tucks: true, drifts: true,
  pumps: true, surfs: true, tricks: true, shortcuts: true, starts: true,
  spare: 0.15, sloppiness: 0, lane: 0, pace: Infinity,
};

export type Held = Required<Pick<Input, "throttle" | "steer" | "lean" | "drift" | "boost" | "checkpoint">>;
/** One part of a pilot. Each may overrule those before it. */
export type Decision = (run: HoverRun, bike: number, line: Line, style: HoverStyle, held: Held) => void;

/** A rider's own slow error, from -`sloppiness` to `sloppiness`. Each `pace` (rad/s) gives an unrelated one. */
export function wander(
  { tick, dt }: HoverRun,
  bike: number,
  { sloppiness }: HoverStyle,
  pace: number,
): number {
  return sloppiness === 0 ? 0 : sloppiness * sin(pace * (tick * dt + 17 * bike));
}
