import { isDown } from "../input/device-state.ts";
import { type Action, bindingsOf, type ControlScheme, type Device } from "../input/scheme.ts";
import { movesFocus, navigate } from "../widgets/navigate.ts";
import type { App } from "./app.ts";

/** How long a direction is held in a menu before it repeats, and then between repeats (s). */
const FIRST_REPEAT = 0.4;
const NEXT_REPEAT = 0.09;

/** How long a card that came up by itself ignores presses, and how long a lull it then waits for (s). */
const GUARD = 0.8;
const LULL = 0.6;

/** The one handler for a press on any device. Held controls are read by the tick, not here. */
export function handlePress(app: App, device: Device, id: string): void {
  const { card, activity, mixer } = app;
  mixer.wake();
  extendGuard(app);
  if (card && app.guard === 0) {
    // Only a press made under a card repeats there, so a stick held over the line leaves the results alone.
    app.repeat = movesFocus(id) ? { device, id, wait: FIRST_REPEAT } : undefined;
    if (card.onPress?.(device, id) || navigate(card, id)) return;
  }
  if (card && !card.passesPresses) return;
  const does = actionFor(activity?.scheme?.(), device, id)?.does;
  if (does && "order" in does) activity?.obey?.(does.order);
  if (!does) activity?.onPress?.(device, id);
}

/** Whether the game wants a key, which then loses its meaning in the browser. */
export function claimsKey(app: App, code: string): boolean {
  if (!app.card) return actionFor(app.activity?.scheme?.(), "keys", code) !== undefined;
  return movesFocus(code) || (app.guard > 0 && ["Space", "Enter", "NumpadEnter"].includes(code));
}

/** Call after showing a card that nobody asked for. The player's hands are still driving, and must not work it. */
export function guardCard(app: App): void {
  app.guard = GUARD;
}

/** Presses that keep coming are still meant for the vehicle. */
export function extendGuard(app: App): void {
  if (app.guard > 0) app.guard = Math.max(app.guard, LULL);
}

/** Call it each frame. */
export function agePresses(app: App, seconds: number): void {
  const { card, repeat } = app;
  app.guard = Math.max(0, app.guard - seconds);
  if (!card || !repeat) return;
  repeat.wait -= seconds;
  if (!isDown(app.controls[repeat.device], repeat.id)) app.repeat = undefined;
  else if (repeat.wait <= 0) {
    repeat.wait = NEXT_REPEAT;
    navigate(card, repeat.id);
  }
}

function actionFor(scheme: ControlScheme | undefined, device: Device, id: string): Action | undefined {
  return scheme?.actions.find((action) => bindingsOf(action, device).includes(id));
}
