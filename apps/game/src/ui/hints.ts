import { controlName } from "../input/labels.ts";
import { type ControlScheme, type Device, findAction } from "../input/scheme.ts";
import { type Child, h } from "./dom.ts";

/** A line such as "Hold {pedal}", with each action shown as its control on the device in hand. */
export function withControls(text: string, scheme: ControlScheme, device: Device): Child[] {
  return text.split(/\{(\w+)\}/).map((part, i) => {
    if (i % 2 === 0) return part;
    const action = findAction(scheme, part);
    return h("kbd", {}, controlName(scheme, action, device) ?? action.label);
  });
}

/** Every action that the device in hand can work, with its control. */
export function legend(scheme: ControlScheme, device: Device): HTMLElement {
  const rows = scheme.actions.map((action) => {
    const name = controlName(scheme, action, device);
    return name !== undefined && name !== action.label && h("li", {}, h("kbd", {}, name), action.label);
  });
  return h("ul", { class: "legend", "aria-label": "Controls" }, ...rows);
}
