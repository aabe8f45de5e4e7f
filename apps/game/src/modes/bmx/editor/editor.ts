import "./editor.css";
import { type BmxCourse, bmx } from "hangtime/modes";
import { type App, closeCard, startActivity } from "../../../app.ts";
import { type Outing, outingOf } from "../../../outing.ts";
import { showCheck } from "../../../solver/check.ts";
import { stopSolving } from "../../../solver/jobs.ts";
import { showCourses } from "../../../ui/courses.ts";
import { h } from "../../../ui/dom.ts";
import { createDesk, type Desk, moveRider, onGround, settle } from "./desk.ts";
import { DRAFTS, type Draft, listDrafts } from "./drafts.ts";
import { listenToGestures } from "./gestures.ts";
import { cursorOf, isRepeatable, obeyKey, shortcutOf } from "./keys.ts";
import { showExport, showMenu } from "./menu.ts";
import { createPadTools } from "./pad.ts";
import { createPicture } from "./picture.ts";
import { showDrafts } from "./shelf.ts";
import { testRide } from "./test-ride.ts";
import { createToolbar, type Exits } from "./toolbar.ts";
import { frameCourse, resize, reveal, spanOf } from "./viewport.ts";

/** A run-up, one jump and its landing, to show what the handles do. */
// biome-ignore format: the points read better on one line
const STARTER: BmxCourse = {
  mode: "bmx",
  ground: [[0, 0], [650, 0], [890, 95, 25], [1560, -110], [2150, -110]],
  finish: 1950,
};

/** How much of a long course is in view at first (units). */
const OPENING_LENGTH = 3200;
const LEAST_OPENING_ZOOM = 0.26;

/** Opens the latest draft, or a new course. */
export function openEditor(app: App): void {
  const [key, draft] = listDrafts(app.saves.store)[0] ?? [undefined, { course: STARTER }];
  openDraft(app, draft, key);
}

export function editCourse(app: App, course: BmxCourse): void {
  openDraft(app, { course });
}

function openDraft(app: App, draft: Omit<Draft, "at">, key?: string): void {
  // Its answer would be for a course that is about to change, and dragging needs the processor.
  stopSolving();
  const { store } = app.saves;
  const desk = createDesk(store, draft, key);
  resize(desk.view, app.stage);
  frameCourse(desk.view, draft.course, Math.min(OPENING_LENGTH, desk.view.width / LEAST_OPENING_ZOOM));
  // It outlives the editor, since a draft that storage refused is in this page alone.
  window.onbeforeunload = (event) => void (store.hasUnsaved(DRAFTS) && event.preventDefault());
  startEditing(app, desk);
}

function startEditing(app: App, desk: Desk): void {
  const surface = h("div", {
    class: "board",
    tabindex: 0,
    role: "application",
    "aria-label": "Course editor",
  });
  const picture = createPicture(app.stage, desk, surface);
  const gestures = listenToGestures(desk, surface);
  const exits = exitsOf(app, desk);
  const toolbar = createToolbar(desk, exits);
  const pad = createPadTools(
    desk,
    app.controls.pad,
    { board: surface, toolbar: toolbar.element },
    { ...exits, letGo },
  );
  const listeners = new AbortController();
  let wasUnderCard = false;

  function onKey(event: KeyboardEvent): void {
    const isSliding = event.target instanceof HTMLInputElement && event.key.startsWith("Arrow");
    if (app.card || isSliding || /^(Shift|Control|Meta|Alt)$/.test(event.key)) return;
    const shortcut = shortcutOf(event);
    if (!event.repeat) gestures.release();
    if (shortcut === "t" || shortcut === "escape") {
      // The ride or the card that this opens must not take the same press as its cue to close.
      event.stopPropagation();
      if (!event.repeat) (shortcut === "t" ? rideByKey : letGo)(event);
    } else if (obeyKey(desk, event)) event.preventDefault();
  }

  function rideByKey({ shiftKey, code }: KeyboardEvent): void {
    if (!shiftKey) moveRider(desk, cursorOf(desk).x);
    testRide(app, desk, shiftKey ? -Infinity : desk.riderX, code, () => startEditing(app, desk));
  }

  function letGo(): void {
    if (desk.selected) desk.selected = undefined;
    else exits.menu();
  }

  const { signal } = listeners;
  addEventListener("keydown", onKey, { capture: true, signal });
  addEventListener("keyup", (event) => isRepeatable(event) && settle(desk), { signal });
  const element = h("div", { class: "editor" }, surface, toolbar.element);
  startActivity(app, {
    element,
    frame(seconds: number): void {
      resize(desk.view, app.stage);
      if (wasUnderCard && !app.card) surface.focus();
      wasUnderCard = app.card !== undefined;
      if (!app.card && app.controls.inHand === "pad") pad.frame(seconds);
      gestures.frame(seconds);
      picture.draw();
      toolbar.update(app.controls.inHand);
    },
    onPress: (device, id) => device === "pad" && !app.card && pad.press(id),
    comeBack: () => startEditing(app, desk),
    interrupt: gestures.release,
    destroy(): void {
      gestures.release();
      listeners.abort();
      picture.destroy();
    },
  });
  surface.focus();
}

function exitsOf(app: App, desk: Desk): Exits {
  const outing = (): Outing => outingOf(app, { mode: bmx, setup: { course: desk.course } });
  const ride = (x: number): void => testRide(app, desk, x, "KeyT", () => startEditing(app, desk));
  const resume = (): void => closeCard(app);
  const menu = (): void =>
    showMenu(app, desk, {
      fresh: () => editCourse(app, STARTER),
      drafts: () => showDrafts(app, desk.key, (draft, key) => openDraft(app, draft, key), menu),
      leave: () => showCourses(app, outing().view),
    });
  return {
    menu,
    check: () =>
      showCheck(app, outing(), {
        back: resume,
        onStuck({ x }): void {
          desk.stuckX = x;
          reveal(desk.view, onGround(desk, x));
        },
      }),
    share: () => showExport(app, desk),
    ride(): void {
      // A rider who is out of sight is fetched to the left of the screen.
      const [left, right] = spanOf(desk.view);
      if (desk.riderX < left || desk.riderX > right) moveRider(desk, left + (right - left) / 10);
      ride(desk.riderX);
    },
    rideAll: () => ride(-Infinity),
  };
}
