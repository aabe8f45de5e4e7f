import type { Devices } from "../input/controls.ts";
import { controlName } from "../input/labels.ts";
import { type Action, type ControlScheme, findAction } from "../input/scheme.ts";
import { type Child, h } from "../widgets/dom.ts";
import { actionIcon } from "../widgets/icons.ts";

/** A touch button that bears an icon is known by it, and not by a name that the player has never seen. */
function faceOf(scheme: ControlScheme, action: Action, devices: Devices): Child {
  return (devices.inHand === "touch" && actionIcon(action.id)) || controlName(scheme, action, devices);
}

/** A line such as "Hold {pedal}", with each action shown as its control on the device in hand. */
export function withControls(text: string, scheme: ControlScheme, devices: Devices): Child[] {
  return text.split(/\{(\w+)\}/).map((part, i) => {
    if (i % 2 === 0) return part;
    const action = findAction(scheme, part);
    return h("kbd", {}, faceOf(scheme, action, devices) ?? action.label);
  });
}

/** Every action that the device in hand can work, with its control. */
export function legend(scheme: ControlScheme, devices: Devices): HTMLElement {
  const rows = scheme.actions.map((action) => {
    const face = faceOf(scheme, action, devices);
    return face !== undefined && face !== action.label && h("li", {}, h("kbd", {}, face), action.label);
  });
  return h("ul", { class: "legend", "aria-label": "Controls" }, ...rows);
}
