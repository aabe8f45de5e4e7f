// Mouse, pen and touch. Dragging a handle moves it, dragging anywhere else pans, and a tap puts something down.
import type { Point } from "../render/shapes.ts";
import { deletePart, movePart } from "./course/edits.ts";
import { placeOf } from "./course/parts.ts";
import { type Handle, handleNear, handlesOf } from "./handles.ts";
import { apply, commit, type EditorState, moveRider, onGround, preview, put } from "./state.ts";
import { pan, toWorld, zoomBy } from "./viewport.ts";

export interface Gestures {
  /** Applies the latest place of a drag: once a frame, however often the pointer reports. */
  frame(seconds: number): void;
  /** Lets go of everything, and keeps what was dragged where it is. */
  release(): void;
}

/** How near a handle a press must be, and how far a tap may wander (pixels). */
export const MOUSE = { reach: 14, slop: 4 };
const FINGER = { reach: 24, slop: 9 };
/** A drag this near the side of the screen scrolls it (pixels), at this rate (pixels/s). */
const EDGE = 24;
const EDGE_SCROLL = 500;
/** Zoom for each pixel of wheel. A trackpad's pinch arrives as a wheel with Ctrl, in far smaller steps. */
const WHEEL_ZOOM = 0.0015;
const PINCH_ZOOM = 0.01;
const PIXELS_A_LINE = 32;

interface Press {
  from: Point;
  slop: number;
  moved: boolean;
  /** With where the part was, less where the pointer was, so that it does not jump to the pointer. */
  held?: Pick<Handle, "part" | "grip"> & { offset: Point; last?: Point };
}

export function listenToGestures(editor: EditorState, surface: HTMLElement): Gestures {
  const { view } = editor;
  const pointers = new Map<number, Point>();
  let press: Press | undefined;
  let draggedTo: Point | undefined;

  function down(event: PointerEvent): void {
    const at = { x: event.clientX, y: event.clientY };
    const { reach, slop } = event.pointerType === "touch" ? FINGER : MOUSE;
    // A number that is being typed belongs to the part that is in hand until this press.
    surface.focus();
    surface.setPointerCapture(event.pointerId);
    pointers.set(event.pointerId, at);
    if (pointers.size > 1) {
      // The first finger of a pinch may have landed on a handle.
      if (press?.held) preview(editor, { course: editor.committed });
      press = draggedTo = undefined;
      return;
    }
    commit(editor);
    const { part, grip = 0 } = handleNear(handlesOf(editor), at, reach) ?? {};
    if (event.button === 2 && part && part.kind !== "rider") apply(editor, deletePart(editor.course, part));
    if (event.button !== 0) return;
    press = { from: at, slop, moved: false };
    if (!part) return;
    editor.selected = part.kind === "rider" ? undefined : part;
    const [place, pointer] = [
      part.kind === "rider" ? onGround(editor, editor.riderX) : placeOf(editor.course, part, grip),
      toWorld(view, at),
    ];
    press.held = { part, grip, offset: { x: place.x - pointer.x, y: place.y - pointer.y } };
  }

  function move(event: PointerEvent): void {
    const at = { x: event.clientX, y: event.clientY };
    editor.mouse = event.pointerType === "touch" ? undefined : at;
    const before = pointers.get(event.pointerId);
    if (!before) return;
    if (press) press.moved ||= distance(press.from, at) > press.slop;
    if (press && !press.moved) return;
    const other = [...pointers.values()].find((pointer) => pointer !== before);
    pointers.set(event.pointerId, at);
    if (press?.held) draggedTo = at;
    else if (other) pinch(editor, other, before, at);
    else pan(view, at.x - before.x, at.y - before.y);
  }

  function up(event: PointerEvent): void {
    if (!pointers.delete(event.pointerId)) return;
    if (press && !press.held && !press.moved && event.type === "pointerup")
      put(editor, editor.tool, toWorld(view, press.from));
    drop();
  }

  function drag(): void {
    if (!press?.held || !draggedTo) return;
    const { part, grip, offset, last } = press.held;
    const { x, y } = toWorld(view, draggedTo);
    // A pointer at rest lets the forecast catch up.
    if (x === last?.x && y === last.y) return;
    press.held.last = { x, y };
    if (part.kind === "rider") moveRider(editor, x + offset.x);
    else preview(editor, movePart(editor.committed, part, { x: x + offset.x, y: y + offset.y }, grip));
  }

  function drop(): void {
    drag();
    press = draggedTo = undefined;
    commit(editor);
  }

  surface.addEventListener("pointerdown", down);
  surface.addEventListener("pointermove", move);
  surface.addEventListener("pointerup", up);
  surface.addEventListener("pointercancel", up);
  surface.addEventListener("pointerleave", () => {
    editor.mouse = undefined;
  });
  surface.addEventListener("contextmenu", (event) => event.preventDefault());
  surface.addEventListener("wheel", (event) => wheel(editor, event), { passive: false });
  return {
    frame(seconds: number): void {
      if (!draggedTo) return;
      const way = Number(draggedTo.x < EDGE) - Number(draggedTo.x > view.width - EDGE);
      pan(view, way * EDGE_SCROLL * seconds, 0);
      drag();
    },
    release(): void {
      pointers.clear();
      drop();
    },
  };
}

/** One finger has moved from `before` to `after`, while `other` stayed. */
function pinch({ view }: EditorState, other: Point, before: Point, after: Point): void {
  pan(view, (after.x - before.x) / 2, (after.y - before.y) / 2);
  const middle = { x: (other.x + after.x) / 2, y: (other.y + after.y) / 2 };
  zoomBy(view, (distance(other, after) || 1) / (distance(other, before) || 1), middle);
}

function wheel({ view }: EditorState, event: WheelEvent): void {
  event.preventDefault();
  const unit = event.deltaMode === WheelEvent.DOM_DELTA_PIXEL ? 1 : PIXELS_A_LINE;
  const [across, down] = [event.deltaX * unit, event.deltaY * unit];
  if (event.shiftKey || Math.abs(across) > Math.abs(down)) pan(view, -(across || down), 0);
  else
    zoomBy(view, Math.exp(-down * (event.ctrlKey ? PINCH_ZOOM : WHEEL_ZOOM)), {
      x: event.clientX,
      y: event.clientY,
    });
}

function distance(a: Point, b: Point): number {
  return Math.hypot(a.x - b.x, a.y - b.y);
}
