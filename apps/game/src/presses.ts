import type { App } from "./app.ts";
import { type Action, bindingsOf, type ControlScheme, type Device } from "./input/scheme.ts";
import { navigate } from "./ui/navigate.ts";

/** The one handler for a press on any device. Held controls are read by the tick, not here. */
export function handlePress(app: App, device: Device, id: string): void {
  const { card, activity, speaker } = app;
  speaker.wake();
  if (card && (card.onPress?.(device, id) || navigate(card, id))) return;
  const does = actionFor(activity?.scheme?.(), device, id)?.does;
  if (does && "order" in does) activity?.obey?.(does.order);
  if (!does) activity?.onPress?.(device, id);
}

export function actionFor(scheme: ControlScheme | undefined, device: Device, id: string): Action | undefined {
  return scheme?.actions.find((action) => bindingsOf(action, device).includes(id));
}
