import { type Action, type ControlScheme, type Device, PAD } from "./scheme.ts";

const NAMES: Record<string, string> = {
  ArrowLeft: "←",
  ArrowRight: "→",
  ArrowUp: "↑",
  ArrowDown: "↓",
  Escape: "Esc",
  ShiftLeft: "Shift",
  ShiftRight: "Right Shift",
  Mouse0: "Click",
  Mouse1: "Middle click",
  Mouse2: "Right click",
  [PAD.up]: "D-pad ↑",
  [PAD.down]: "D-pad ↓",
  [PAD.left]: "D-pad ←",
  [PAD.right]: "D-pad →",
  [PAD.stickUp]: "Stick ↑",
  [PAD.stickDown]: "Stick ↓",
  [PAD.stickLeft]: "Stick ←",
  [PAD.stickRight]: "Stick →",
  [PAD.rightStickUp]: "Right stick ↑",
  [PAD.rightStickDown]: "Right stick ↓",
  [PAD.rightStickLeft]: "Right stick ←",
  [PAD.rightStickRight]: "Right stick →",
};

/** What is printed on a pad's first ten buttons. Browsers name a pad by its maker's USB id, or by its product's name. */
const PAD_FAMILIES = [
  { id: /(^|vendor: )0?54c|dualshock|dualsense|playstation/i, names: "✕ ○ □ △ L1 R1 L2 R2 Share Options" },
  { id: /(^|vendor: )0?57e|nintendo|joy-con|^pro controller/i, names: "B A Y X L R ZL ZR − +" },
];
const XBOX_NAMES = "A B X Y LB RB LT RT Back Start";

const STICK_DIRECTIONS = {
  left: PAD.stickLeft,
  right: PAD.stickRight,
  up: PAD.stickUp,
  down: PAD.stickDown,
} as const;

/** A code names a key's place on a US keyboard. What is printed on it shows only when it is pressed. */
export function learnKeyName({ code, key, shiftKey }: KeyboardEvent): void {
  if (!shiftKey && /^\S$/.test(key ?? "")) NAMES[code] = key.toUpperCase();
}

/** Buttons are named as on the pad last used. */
export function learnPadNames(padId: string): void {
  const names = PAD_FAMILIES.find(({ id }) => id.test(padId))?.names ?? XBOX_NAMES;
  for (const [i, name] of names.split(" ").entries()) NAMES[`button${i}`] = name;
}
learnPadNames("");

export function bindingName(binding: string): string {
  return NAMES[binding] ?? binding.replace(/^(Key|Digit)/, "").replace(/^(button|axis)/, "Pad $1 ");
}

/** What a player with `device` in hand would press, or undefined if the action has no control there. */
export function controlName(scheme: ControlScheme, action: Action, device: Device): string | undefined {
  if (device !== "touch") return action[device].map(bindingName)[0];
  for (const control of scheme.touch) {
    if (control.kind === "stick") {
      const pushed = Object.entries(STICK_DIRECTIONS).find(
        ([way]) => control[way as keyof typeof STICK_DIRECTIONS] === action.id,
      );
      if (pushed) return NAMES[pushed[1]];
    } else if (control.action === action.id && control.kind !== "held") {
      return action.label;
    }
  }
  return undefined;
}
