import { bindingName } from "../../input/labels.ts";
import { type Action, type Device, type Rebinds, rebind } from "../../input/scheme.ts";
import type { ModeView } from "../../modes/view.ts";
import { schemeOf } from "../../session/match.ts";
import { type App, showCard } from "../../shell/app.ts";
import { h } from "../../widgets/dom.ts";
import { button, panel, scroller } from "../../widgets/widgets.ts";

type Bindable = "keys" | "pad";

const DEVICE_NAMES: Record<Bindable, string> = { keys: "Keyboard", pad: "Gamepad" };

/** A table of a mode's controls. */
export function showBindings(app: App, view: ModeView, back: () => void): void {
  const { saves } = app;
  const save = (rebinds: Rebinds): void =>
    saves.changeSettings({ rebinds: { ...saves.settings.rebinds, [view.mode.id]: rebinds } });

  function cell(action: Action, device: Bindable): HTMLElement {
    const name = `${action.label}, ${DEVICE_NAMES[device]}`;
    const names = action[device].length > 0 ? action[device].map(bindingName) : ["None"];
    const face = names.map((each) => h("span", {}, each));
    const change = (): void =>
      askForPress(app, action, device, (binding) => {
        if (binding)
          save(rebind(view.controls, saves.settings.rebinds[view.mode.id] ?? {}, action.id, device, binding));
        showBindings(app, view, back);
      });
    return h("td", {}, button(face, change, { "aria-label": `${name}: ${names.join(", ")}` }));
  }

  function reset(): void {
    save({});
    showBindings(app, view, back);
  }

  const head = h(
    "tr",
    {},
    ...["Action", ...Object.values(DEVICE_NAMES)].map((name) => h("th", { scope: "col" }, name)),
  );
  const rows = schemeOf(app, view).actions.map((action) =>
    h("tr", {}, h("th", { scope: "row" }, action.label), cell(action, "keys"), cell(action, "pad")),
  );
  const table = h("table", { class: "bindings" }, h("thead", {}, head), h("tbody", {}, ...rows));
  showCard(app, {
    element: panel(
      `${view.title} controls`,
      { kind: "centred wide", back },
      scroller(table, h("div", { class: "row" }, button("Reset to defaults", reset))),
    ),
    back,
  });
}

/** Waits for the next press on `wanted`. Escape, or a press on another device, cancels. */
function askForPress(app: App, action: Action, wanted: Bindable, done: (binding?: string) => void): void {
  const ask = wanted === "keys" ? "Press a key, or click here." : "Press a button or move a stick.";
  const waysOut = {
    keys: "Esc cancels.",
    pad: wanted === "keys" ? "Any pad button cancels." : "",
    touch: "",
  };
  const words = `${ask} ${waysOut[app.controls.inHand]}`;
  const target = h("p", { class: "listening", tabindex: -1, autofocus: true }, words);
  if (wanted === "keys")
    target.addEventListener(
      "pointerup",
      (event) => event.pointerType === "mouse" && done(`Mouse${event.button}`),
    );
  target.addEventListener("contextmenu", (event) => event.preventDefault());
  // Enter would go on to press the button that gets the focus next.
  target.addEventListener("keydown", (event) => event.preventDefault());
  showCard(app, {
    element: panel(action.label, { kind: "centred", back: () => done() }, target),
    onPress(device: Device, id: string): boolean {
      done(device === wanted && id !== "Escape" ? id : undefined);
      return true;
    },
  });
}
