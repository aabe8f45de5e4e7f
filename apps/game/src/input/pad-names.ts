import { type PadLayout, SET_UP_STEPS } from "./pad-layout.ts";
import { PAD } from "./scheme.ts";

/** By binding. A binding that the pad has no control for has no name. */
export type PadNames = Record<string, string | undefined>;

export const STICK_NAMES = { left: "Stick ←", right: "Stick →", up: "Stick ↑", down: "Stick ↓" } as const;

const ON_ANY_PAD: PadNames = {
  [PAD.leftStick]: "Stick click",
  [PAD.rightStick]: "Right stick click",
  [PAD.up]: "D-pad ↑",
  [PAD.down]: "D-pad ↓",
  [PAD.left]: "D-pad ←",
  [PAD.right]: "D-pad →",
  [PAD.stickUp]: STICK_NAMES.up,
  [PAD.stickDown]: STICK_NAMES.down,
  [PAD.stickLeft]: STICK_NAMES.left,
  [PAD.stickRight]: STICK_NAMES.right,
  [PAD.rightStickUp]: "Right stick ↑",
  [PAD.rightStickDown]: "Right stick ↓",
  [PAD.rightStickLeft]: "Right stick ←",
  [PAD.rightStickRight]: "Right stick →",
};

/** What is printed on a pad's first ten buttons. Browsers name a pad by its maker's USB id, or by its product's name. */
const FAMILIES = [
  { id: /(^|vendor: )0?54c|dualshock|dualsense|playstation/i, names: "✕ ○ □ △ L1 R1 L2 R2 Share Options" },
  { id: /(^|vendor: )0?57e|nintendo|joy-con|^pro controller/i, names: "B A Y X L R ZL ZR − +" },
];
const XBOX = "A B X Y LB RB LT RT Back Start";

/** For a pad in the standard layout, which may have more buttons than the standard names. */
export function standardNames(padId = "", buttons = 17): PadNames {
  const printed = (FAMILIES.find(({ id }) => id.test(padId))?.names ?? XBOX).split(" ");
  const all = Array.from({ length: buttons }, (_, i) => [`button${i}`, printed[i] ?? numbered(i)]);
  return { ...Object.fromEntries(all), ...ON_ANY_PAD };
}

/** Nothing is known of what is printed on such a device. A button goes by its number, and an axis by its job. */
export function layoutNames(layout: PadLayout): PadNames {
  return Object.fromEntries(
    Object.entries(layout).map(([binding, { kind, index }]) => [
      binding,
      kind === "button" ? numbered(index) : SET_UP_STEPS.find((step) => step.binding === binding)?.name,
    ]),
  );
}

/** The product's name, without the USB ids that Firefox puts before it and Chrome after. */
export function productName(padId: string): string {
  return padId.replace(/^[\da-f]+-[\da-f]+-|\s*\(Vendor: .*\)$/gi, "").trim() || "This controller";
}

function numbered(index: number): string {
  return `Button ${index + 1}`;
}
