import { bindingNames } from "../../input/labels.ts";
import { ESCAPE, rebind } from "../../input/rebinding.ts";
import {
  type Action,
  type Bindable,
  type Device,
  findAction,
  PAD,
  type Rebinds,
} from "../../input/scheme.ts";
import type { ModeView } from "../../modes/view.ts";
import { schemeOf } from "../../session/match.ts";
import { type App, showCard } from "../../shell/app.ts";
import { h } from "../../widgets/dom.ts";
import { button, panel, scroller } from "../../widgets/widgets.ts";

const DEVICE_NAMES: Record<Bindable, string> = { keys: "Keyboard", pad: "Gamepad" };

/** These press a cell, and a second press of one this soon is a slip (ms). */
const CHOOSERS = ["Enter", "Space", PAD.south];
const DOUBLE_PRESS = 400;

/** A table of a mode's controls. `news` says what the last change did to another action. */
export function showBindings(app: App, view: ModeView, back: () => void, news?: string): void {
  const { saves, controls } = app;
  const save = (rebinds: Rebinds): void =>
    saves.changeSettings({ rebinds: { ...saves.settings.rebinds, [view.mode.id]: rebinds } });

  function bind({ id }: Action, device: Bindable, binding: string): string | undefined {
    const { rebinds, displaced } = rebind(
      view.controls,
      saves.settings.rebinds[view.mode.id] ?? {},
      id,
      device,
      binding,
    );
    save(rebinds);
    if (!displaced) return undefined;
    const loser = findAction(schemeOf(app, view), displaced);
    const [taken] = bindingNames(controls, device, [binding]);
    const left = bindingNames(controls, device, loser[device]).join(" or ");
    return `${taken} was ${loser.label}. ${loser.label} ${left ? `is now ${left}` : "has no control now"}.`;
  }

  function cell(action: Action, device: Bindable): HTMLElement {
    const found = bindingNames(controls, device, action[device]);
    const names = found.length > 0 ? found : ["None"];
    const change = (): void =>
      askForPress(app, action, device, (binding) =>
        showBindings(app, view, back, binding && bind(action, device, binding)),
      );
    const face = names.map((each) => h("span", {}, each));
    const label = `${action.label}, ${DEVICE_NAMES[device]}: ${names.join(", ")}`;
    return h("td", {}, button(face, change, { "aria-label": label }));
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
      news !== undefined && h("p", { class: "good", role: "alert" }, news),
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
  const text = `${ask} ${waysOut[app.controls.inHand]}`;
  const target = h("p", { class: "listening", tabindex: -1, autofocus: true }, text);
  const openedAt = performance.now();
  // The second half of a double click on the cell lands here, and the browser counts it as a second click.
  target.addEventListener("mouseup", ({ button, detail }) => {
    if (wanted === "keys" && app.controls.inHand === "keys" && detail === 1) done(`Mouse${button}`);
  });
  target.addEventListener("contextmenu", (event) => event.preventDefault());
  // Enter would go on to press the button that gets the focus next.
  target.addEventListener("keydown", (event) => event.preventDefault());
  const cancel = (): void => done();
  showCard(app, {
    element: panel(action.label, { kind: "centred", back: cancel }, target),
    back: cancel,
    onPress(device: Device, id: string): boolean {
      const isSlip = CHOOSERS.includes(id) && performance.now() < openedAt + DOUBLE_PRESS;
      if (!isSlip) done(device === wanted && id !== ESCAPE ? id : undefined);
      return true;
    },
  });
}
