import { type Action, bindingsOf, type ControlScheme, type Device } from "../input/scheme.ts";
import { isDown } from "../input/switches.ts";
import { movesFocus, navigate } from "../widgets/navigate.ts";
import type { App, Card } from "./app.ts";

/** How long a direction is held in a menu before it repeats, and then between repeats (s). */
const FIRST_REPEAT = 0.4;
const NEXT_REPEAT = 0.09;

/** Only a press made under a card repeats there, so a stick held over the line leaves the results alone. */
let repeating: { card: Card; device: Device; id: string; wait: number } | undefined;

/** The one handler for a press on any device. Held controls are read by the tick, not here. */
export function handlePress(app: App, device: Device, id: string): void {
  const { card, activity, speaker } = app;
  speaker.wake();
  repeating = card && movesFocus(id) ? { card, device, id, wait: FIRST_REPEAT } : undefined;
  if (card && (card.onPress?.(device, id) || navigate(card, id))) return;
  const does = actionFor(activity?.scheme?.(), device, id)?.does;
  if (does && "order" in does) activity?.obey?.(does.order);
  if (!does) activity?.onPress?.(device, id);
}

/** Call it each frame. */
export function repeatPress(app: App, seconds: number): void {
  if (!repeating) return;
  const { card, device, id } = repeating;
  repeating.wait -= seconds;
  if (card !== app.card || !isDown(app.controls[device], id)) repeating = undefined;
  else if (repeating.wait <= 0) {
    repeating.wait = NEXT_REPEAT;
    navigate(card, id);
  }
}

export function actionFor(scheme: ControlScheme | undefined, device: Device, id: string): Action | undefined {
  return scheme?.actions.find((action) => bindingsOf(action, device).includes(id));
}
