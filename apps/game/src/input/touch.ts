import { h } from "../widgets/dom.ts";
import { actionIcon } from "../widgets/icons.ts";
import { type DeviceState, pastDeadZone, releaseAll, setHeld, setTravel, squared } from "./device-state.ts";
import { type ControlScheme, findAction, type TouchControl } from "./scheme.ts";

type Control<Kind> = Extract<TouchControl, { kind: Kind }>;

interface Key {
  element: HTMLElement;
  set(finger: PointerEvent, isOn: boolean): void;
}

/** How far a thumb moves for full travel (CSS pixels). */
const STICK_REACH = 52;
const STICK_DEAD_ZONE = 0.14;

/** The on-screen controls, drawn from whatever scheme is live. */
export interface TouchLayer {
  readonly element: HTMLElement;
  /** Call it each frame. With no scheme, the controls go away. */
  show(scheme: ControlScheme | undefined): void;
}

export function createTouchLayer(state: DeviceState): TouchLayer {
  const element = h("div", { class: "touch" });
  let shown: ControlScheme["touch"] | undefined;
  let wasUpright = innerHeight > innerWidth;
  return {
    element,
    show(scheme: ControlScheme | undefined): void {
      // Turning the phone moves the controls out from under the thumbs.
      const upright = innerHeight > innerWidth;
      if (scheme?.touch === shown && upright === wasUpright) return;
      shown = scheme?.touch;
      wasUpright = upright;
      releaseAll(state);
      element.replaceChildren(...(scheme ? layOut(scheme, state) : []));
    },
  };
}

function layOut(scheme: ControlScheme, state: DeviceState): HTMLElement[] {
  const places = { thumb: h("div", { class: "touch-thumb" }), corner: h("div", { class: "touch-corner" }) };
  const zones: HTMLElement[] = [];
  for (const control of scheme.touch) {
    if (control.kind === "stick") zones.push(stick(control, state));
    if (control.kind === "rocker") zones.push(rocker(scheme, control, state));
    if (control.kind === "half")
      zones.push(pressable(scheme, control.action, `touch-half ${control.side}`, state));
    if (control.kind === "button")
      places[control.place].append(pressable(scheme, control.action, `touch-button ${control.size}`, state));
  }
  return [...zones, places.thumb, places.corner];
}

/** A button that is down while any finger is on it. */
function createKey(scheme: ControlScheme, id: string, classes: string, state: DeviceState): Key {
  const action = findAction(scheme, id);
  const face = h("span", {}, actionIcon(id) ?? action.label);
  const element = h("div", { class: classes, role: "button", "aria-label": action.label }, face);
  const fingers = new Set<number>();
  return {
    element,
    set({ pointerId }, isOn): void {
      if (isOn) fingers.add(pointerId);
      else fingers.delete(pointerId);
      element.classList.toggle("down", fingers.size > 0);
      setHeld(state, id, fingers.size > 0);
    },
  };
}

/** Held for as long as any finger that began on it stays down. */
function pressable(scheme: ControlScheme, id: string, classes: string, state: DeviceState): HTMLElement {
  const { element, set } = createKey(scheme, id, classes, state);
  onFinger(
    element,
    (event) => set(event, true),
    (event) => set(event, false),
  );
  return element;
}

function rocker(scheme: ControlScheme, control: Control<"rocker">, state: DeviceState): HTMLElement {
  const [left, right] = [control.left, control.right].map((id) => createKey(scheme, id, "touch-half", state));
  const zone = h("div", { class: "touch-rocker" }, left.element, right.element);
  const press = (event: PointerEvent, isDown: boolean): void => {
    const isLeft = event.clientX < right.element.getBoundingClientRect().left;
    left.set(event, isDown && isLeft);
    right.set(event, isDown && !isLeft);
  };
  onFinger(
    zone,
    (event) => press(event, true),
    (event) => press(event, false),
  );
  zone.addEventListener("pointermove", (event) => {
    if (zone.hasPointerCapture(event.pointerId)) press(event, true);
  });
  return zone;
}

function stick(control: Control<"stick">, state: DeviceState): HTMLElement {
  const knob = h("div", { class: "touch-knob" });
  const base = h("div", { class: "touch-base" }, knob);
  const zone = h("div", { class: "touch-stick", role: "group", "aria-label": "Stick" }, base);
  let origin: PointerEvent | undefined;
  const push = (right: number, down: number): void => {
    const shrink = Math.min(1, STICK_REACH / Math.hypot(right, down));
    knob.style.translate = `${right * shrink}px ${down * shrink}px`;
    const [x, y] = squared(right / STICK_REACH, down / STICK_REACH);
    const ways = [
      [control.right, x],
      [control.left, -x],
      [control.down, y],
      [control.up, -y],
    ] as const;
    for (const [id, travel] of ways) setTravel(state, id, pastDeadZone(travel, STICK_DEAD_ZONE));
  };
  onFinger(
    zone,
    (event) => {
      if (origin) return;
      origin = event;
      base.style.cssText = `left: ${event.clientX}px; top: ${event.clientY}px`;
    },
    ({ pointerId }) => {
      if (pointerId !== origin?.pointerId) return;
      origin = undefined;
      base.style.cssText = "";
      push(0, 0);
    },
  );
  zone.addEventListener("pointermove", (event) => {
    if (event.pointerId === origin?.pointerId)
      push(event.clientX - origin.clientX, event.clientY - origin.clientY);
  });
  return zone;
}

/** The element captures the pointer, so its end arrives there wherever it has moved to. Not every pen does so unasked. */
function onFinger(
  element: HTMLElement,
  down: (event: PointerEvent) => void,
  up: (event: PointerEvent) => void,
): void {
  element.addEventListener("pointerdown", (event) => {
    if (event.pointerType === "mouse") return;
    element.setPointerCapture(event.pointerId);
    down(event);
  });
  element.addEventListener("pointerup", up);
  element.addEventListener("pointercancel", up);
}
