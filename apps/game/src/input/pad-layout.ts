// A wheel, a stick or a pad whose layout the browser does not know. Its set-up says which control stands for what.
import { clamp } from "hangtime/vehicles";
import { PAD } from "./scheme.ts";

/** What a device reports: an axis from -1 to 1, and a button from 0 to 1. */
export type PadReading = Record<"axis" | "button", readonly number[]>;

/** One way of moving one axis or button, with what it reads at rest and at full travel. */
export interface RawControl {
  kind: keyof PadReading;
  index: number;
  rest: number;
  full: number;
}

/** By the binding, in the standard layout, that each control stands for. */
export type PadLayout = Record<string, RawControl>;

export interface SetUpStep {
  binding: string;
  name: string;
  ask: string;
}

// biome-ignore format: a table
export const SET_UP_STEPS: readonly SetUpStep[] = [
  { binding: PAD.stickLeft, name: "Left", ask: "Steer fully left" },
  { binding: PAD.stickRight, name: "Right", ask: "Steer fully right" },
  { binding: PAD.rightTrigger, name: "Throttle", ask: "Press the throttle all the way" },
  { binding: PAD.leftTrigger, name: "Brake", ask: "Press the brake all the way" },
  { binding: PAD.up, name: "Up", ask: "Push up, for menus and to lean in" },
  { binding: PAD.down, name: "Down", ask: "Push down, for menus and to lean back" },
  { binding: PAD.south, name: "Choose", ask: "Press a button to choose, hop and drift" },
  { binding: PAD.west, name: "Boost", ask: "Press a button to boost" },
  { binding: PAD.start, name: "Pause", ask: "Press a button to pause" },
];

export function readPad({ axes, buttons }: Pick<Gamepad, "axes" | "buttons">): PadReading {
  // Some buttons report only that they are pressed.
  // A faulty driver can report NaN, which a command refuses.
  return {
    axis: axes.map((value) => value || 0),
    button: buttons.map(({ value, pressed }) => value || Number(pressed)),
  };
}

/** A hat reports each of its eight directions as one value of an axis, and its centre as a value beyond the axis. */
export function isHat(rest: number): boolean {
  return Math.abs(rest) > 1.1;
}

/** From 0 to 1. */
export function travelOf({ rest, full }: RawControl, value: number): number {
  return isHat(rest) ? Number(Math.abs(value - full) < 0.1) : clamp((value - rest) / (full - rest), 0, 1);
}

/** A layout, with each button that it leaves over as a binding of its own, for the controls table to use. */
export function withSpareButtons(layout: PadLayout, buttons: number): PadLayout {
  const taken = Object.values(layout).flatMap(({ kind, index }) => (kind === "button" ? [index] : []));
  const spares = Array.from({ length: buttons }, (_, index) => index)
    .filter((index) => !taken.includes(index))
    .map((index) => [`spare${index}`, { kind: "button", index, rest: 0, full: 1 }]);
  return { ...Object.fromEntries(spares), ...layout };
}
