import { PRESSED } from "../input/device-state.ts";
import { connectedPads } from "../input/pad.ts";
import { type PadReading, readPad, SET_UP_STEPS } from "../input/pad-layout.ts";
import { productName } from "../input/pad-names.ts";
import { isSetUp, type PadSetUp, skipStep, startSetUp, watchSetUp } from "../input/pad-set-up.ts";
import { type App, showCard } from "../shell/app.ts";
import { guardCard } from "../shell/dispatch.ts";
import { h, setText } from "./dom.ts";
import { stepAside } from "./message.ts";
import { button, panel } from "./widgets.ts";

/** For a device that has just been moved, perhaps by accident and in the middle of a ride. */
export function offerPadSetUp(app: App, padId: string): void {
  showPadSetUp(app, padId);
  guardCard(app);
}

/** Offers to learn the layout of a device, and then leads the player through it. The device alone can do all of it. */
export function showPadSetUp(app: App, padId: string): void {
  const close = stepAside(app);
  const note = h("p", {}, "The browser does not know its layout, so it works only as you set it up here.");
  const ask = h(
    "p",
    { class: "instruction", role: "status" },
    "Let go of everything, then press one of its buttons.",
  );
  const next = button("Start", goOn, { class: "primary", autofocus: true });
  let setUp: PadSetUp | undefined;
  let reading: PadReading | undefined;
  /** The buttons that have gone down since the card opened. A stuck one never does. */
  const pressed = new Set<number>();

  function goOn(): void {
    if (setUp) skipStep(setUp);
    else if (reading) setUp = startSetUp(reading);
  }

  function finish({ layout }: PadSetUp): void {
    const { settings, changeSettings } = app.saves;
    if (Object.keys(layout).length > 0)
      changeSettings({ padLayouts: { ...settings.padLayouts, [padId]: layout } });
    close();
  }

  /** It starts as the button is let go, so that what is read then is the device at rest. */
  function awaitStart(now: PadReading): void {
    for (const [i, value] of now.button.entries()) {
      if (value > PRESSED && reading && reading.button[i] <= PRESSED) pressed.add(i);
      if (value === 0 && pressed.has(i)) setUp = startSetUp(now);
    }
  }

  function showStep({ step }: PadSetUp): void {
    setText(
      note,
      `Step ${step + 1} of ${SET_UP_STEPS.length}. A control that you have used already skips it.`,
    );
    setText(ask, `${SET_UP_STEPS[step].ask}, then let go.`);
    setText(next, "Skip");
  }

  function follow(now: PadReading, seconds: number): void {
    if (setUp) watchSetUp(setUp, now, seconds);
    else awaitStart(now);
    reading = now;
    if (setUp) (isSetUp(setUp) ? finish : showStep)(setUp);
  }

  function frame(seconds: number): void {
    const pad = connectedPads().find(({ id }) => id === padId);
    if (pad) follow(readPad(pad), seconds);
    else close();
  }

  showCard(app, {
    element: panel(
      `Set up ${productName(padId)}`,
      { kind: "centred wide" },
      note,
      ask,
      h("div", { class: "row" }, next, button("Not now", close)),
    ),
    back: close,
    // A device that is being set up again would otherwise work this card by its old layout.
    onPress: (device) => device === "pad" && padId in app.saves.settings.padLayouts,
    frame,
  });
}
