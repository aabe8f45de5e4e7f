// What the player knows each control as.
import type { Devices } from "./controls.ts";
import { keyName } from "./key-names.ts";
import { STICK_NAMES } from "./pad-names.ts";
import type { Action, Bindable, ControlScheme } from "./scheme.ts";

/** The names of some bindings, less any that the pad in use has no control for. */
export function bindingNames(devices: Devices, device: Bindable, bindings: readonly string[]): string[] {
  return bindings.flatMap((binding) =>
    device === "keys" ? keyName(devices.settings().keyNames, binding) : (devices.padNames[binding] ?? []),
  );
}

/** For a line of help that names the pad's controls. Only the names are parted by plain spaces. */
export function padLabel(devices: Devices, ...bindings: string[]): string {
  return bindingNames(devices, "pad", bindings)
    .map((name) => name.replaceAll(" ", "\u00a0"))
    .join(" ");
}

/** What to press on the device in hand, or undefined if the action has no control there. */
export function controlName(scheme: ControlScheme, action: Action, devices: Devices): string | undefined {
  const device = devices.inHand;
  if (device !== "touch") return bindingNames(devices, device, action[device])[0];
  for (const control of scheme.touch) {
    if (control.kind === "stick") {
      const way = (["left", "right", "up", "down"] as const).find((each) => control[each] === action.id);
      if (way) return STICK_NAMES[way];
    } else if (control.kind === "rocker") {
      if (control.left === action.id || control.right === action.id) return action.label;
    } else if (control.action === action.id && control.kind !== "held") {
      return action.label;
    }
  }
  return undefined;
}
