import type { Speaker } from "../audio/speaker.ts";
import { type Devices, handBack } from "../input/controls.ts";
import type { ControlScheme, Device, Order } from "../input/scheme.ts";
import type { Stage } from "../render/stage.ts";
import type { Saves } from "../storage/saves.ts";
import { type FocusHistory, markFocus, placeFocus } from "../widgets/focus.ts";

/** Whatever has the screen: a ride, or the run behind the menus. There is one at a time. */
export interface Activity {
  /** Its part of the page, over the canvas. */
  readonly element?: HTMLElement;
  /** The controls that are live now. It is asked each frame, so there is nothing to subscribe to or forget. */
  scheme?(): ControlScheme | undefined;
  frame(seconds: number): void;
  obey?(order: Order): void;
  /** A press that no card and no action had a use for. */
  onPress?(device: Device, id: string): void;
  /** Where closing a replay that was opened from here leads, if not to the title. */
  comeBack?(): void;
  /** The player is away: the window lost focus, the pad was unplugged, or the picture was lost. */
  interrupt?(): void;
  destroy(): void;
}

/** A menu over the activity. While one is up, the vehicle's controls stand down. */
export interface Card {
  readonly element: HTMLElement;
  /** What Escape and the pad's east button do. */
  back?(): void;
  /** Gets first refusal on every press, and returns true to keep it. */
  onPress?(device: Device, id: string): boolean;
}

export interface App {
  readonly stage: Stage;
  readonly controls: Devices;
  readonly speaker: Speaker;
  readonly saves: Saves;
  readonly layers: { activity: HTMLElement; card: HTMLElement };
  readonly focusHistory: FocusHistory;
  activity?: Activity;
  card?: Card;
}

export function startActivity(app: App, activity: Activity): void {
  swapActivity(app, activity);
  closeCard(app);
}

/** Changes what is behind the card, and leaves the card up. */
export function swapActivity(app: App, activity: Activity): void {
  app.activity?.destroy();
  app.activity = activity;
  app.layers.activity.replaceChildren(activity.element ?? "");
}

export function showCard(app: App, card: Card): void {
  if (app.card) markFocus(app.focusHistory, app.card.element);
  app.card = card;
  app.layers.card.replaceChildren(card.element);
  app.layers.activity.inert = true;
  placeFocus(app.focusHistory, card.element);
}

export function closeCard(app: App): void {
  app.card = undefined;
  app.focusHistory.length = 0;
  app.layers.card.replaceChildren();
  app.layers.activity.inert = false;
  handBack(app.controls);
}
