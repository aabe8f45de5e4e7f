import { placementOnTrack, type Replay } from "hangtime/modes";
import type { Devices } from "../../input/controls.ts";
import { PAD } from "../../input/scheme.ts";
import type { Director } from "../../session/display.ts";
import { h, setText } from "../../widgets/dom.ts";
import { icon } from "../../widgets/icons.ts";
import { button } from "../../widgets/widgets.ts";
import {
  createOrbit,
  freeCamera,
  type Handling,
  handlingOf,
  type Orbit,
  tracksideCamera,
} from "./cameras.ts";

const NAMES = ["Chase", "Trackside", "Free"] as const;

/** The viewer's camera. It outlasts a change of seat. */
export interface CameraChoice {
  name: (typeof NAMES)[number];
  orbit: Orbit;
}

export interface CameraControls {
  /** The button that changes the camera, and a sheet over the picture that takes drags. */
  readonly elements: HTMLElement[];
  next(): void;
  /** Reads the keys and the pad, and returns the camera for this frame. `seconds` is real time. */
  update(devices: Devices, seconds: number): Director | undefined;
}

/** A held key or stick drags across this share of the screen in a second, or zooms by e to this power. */
const DRAG_RATE = 0.6;
const ZOOM_RATE = 1.5;
/** A pointer must travel this far before it takes the camera, so that a tap does not (CSS pixels). */
const SLOP = 6;

export function createCameraControls(choice: CameraChoice, { track }: Replay, seat: number): CameraControls {
  const trackside = tracksideCamera((tick) => placementOnTrack(track, Math.min(tick, track.ticks), seat));
  const label = h("span");
  const change = button([icon("camera"), label], next, { class: "camera", title: "Change the camera" });
  const sheet = h("div", { class: "camera-sheet" });

  function next(): void {
    choice.name = NAMES[(NAMES.indexOf(choice.name) + 1) % NAMES.length];
    choice.orbit = createOrbit();
  }

  /** To handle any camera makes it the free one. */
  function take(): Handling {
    choice.name = "Free";
    return handlingOf(choice.orbit);
  }

  watchPointers(sheet, take);
  return {
    elements: [change, sheet],
    next,
    update(devices, seconds): Director | undefined {
      readHeld(devices, seconds, take);
      setText(label, choice.name);
      change.ariaLabel = `Camera: ${choice.name}`;
      return { Chase: undefined, Trackside: trackside, Free: freeCamera(choice.orbit) }[choice.name];
    },
  };
}

function readHeld({ keys, pad }: Devices, seconds: number, take: () => Handling): void {
  const held = (key: string, id: string): number =>
    keys.held.has(key) || pad.held.has(id) ? 1 : (pad.travel.get(id) ?? 0);
  const right = held("KeyD", PAD.rightStickRight) - held("KeyA", PAD.rightStickLeft);
  const down = held("KeyS", PAD.rightStickDown) - held("KeyW", PAD.rightStickUp);
  const closer = held("KeyE", PAD.rightStick) - held("KeyQ", PAD.leftStick);
  const isMoving = held("ShiftLeft", PAD.west) > 0 || keys.held.has("ShiftRight");
  const reach = DRAG_RATE * seconds;
  if (closer !== 0) take().zoom(Math.exp(ZOOM_RATE * closer * seconds));
  if (right === 0 && down === 0) return;
  if (isMoving) take().move(2 * reach * right, 2 * reach * down);
  else take().turn(-reach * right, -reach * down);
}

function watchPointers(sheet: HTMLElement, take: () => Handling): void {
  const pointers = new Map<number, { x: number; y: number; isDragging: boolean }>();
  sheet.onpointerdown = ({ pointerId, x, y }) => {
    sheet.setPointerCapture(pointerId);
    pointers.set(pointerId, { x, y, isDragging: false });
  };
  sheet.onlostpointercapture = ({ pointerId }) => pointers.delete(pointerId);
  sheet.onpointermove = ({ pointerId, x, y, buttons, shiftKey }) => {
    const last = pointers.get(pointerId);
    if (!last || (!last.isDragging && Math.hypot(x - last.x, y - last.y) < SLOP)) return;
    const side = Math.min(innerWidth, innerHeight);
    const [right, down] = [(x - last.x) / side, (y - last.y) / side];
    const other = [...pointers.values()].find((each) => each !== last);
    if (other)
      take().zoom(
        (Math.hypot(x - other.x, y - other.y) + 1) / (Math.hypot(last.x - other.x, last.y - other.y) + 1),
      );
    if (other || buttons > 1 || shiftKey) take().move(-right / pointers.size, -down / pointers.size);
    else take().turn(right, down);
    pointers.set(pointerId, { x, y, isDragging: true });
  };
  sheet.addEventListener("wheel", ({ deltaY }) => take().zoom(Math.exp(-deltaY / 800)), { passive: true });
  sheet.oncontextmenu = (event) => event.preventDefault();
}
