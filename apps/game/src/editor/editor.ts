import "./editor.css";
import "./inspector.css";
import { bmx } from "hangtime/modes";
import { type Match, matchOf } from "../session/match.ts";
import { type Activity, type App, closeCard, frontScreen, setActivity, setScreenCard } from "../shell/app.ts";
import { lookUp } from "../shell/references.ts";
import type { RouteTo } from "../shell/route.ts";
import { goTo, replaceScreen, setRoute } from "../shell/router.ts";
import { DRAFTS } from "../storage/drafts.ts";
import type { Store } from "../storage/store.ts";
import { h } from "../widgets/dom.ts";
import { showCheck } from "./check.ts";
import { showDrafts } from "./draft-list.ts";
import { listenToGestures } from "./gestures.ts";
import { cursorOf, handleKey, isRepeatable, shortcutOf } from "./keys.ts";
import { showExport, showMenu } from "./menu.ts";
import { copyOf, findDraft, NEW_DRAFT, referenceTo } from "./opening.ts";
import { createPadTools } from "./pad.ts";
import { createEditorScene } from "./scene.ts";
import {
  commit,
  createEditorState,
  type EditorState,
  followOtherTabs,
  moveRider,
  onGround,
} from "./state.ts";
import { testRide } from "./test-ride.ts";
import { createToolbar, type EditorActions } from "./toolbar.ts";
import { frameCourse, resize, reveal, spanOf } from "./viewport.ts";

/** How much of a long course is in view at first (units). */
const OPENING_LENGTH = 3200;
const LEAST_OPENING_ZOOM = 0.26;

/** Opens the draft that is asked for, or a copy of any course. Otherwise it is the latest draft, or a new course. */
export function openEditor(app: App, route: RouteTo<"editor">): void {
  const { store } = app.saves;
  const { draft, key } =
    route.copy === undefined ? findDraft(store, route.draft) : copyOf(store, lookUp(store, route.copy));
  // Its answer would be for a course that is about to change, and dragging needs the processor.
  app.solver.stop();
  const editor = createEditorState(store, draft, key);
  resize(editor.view, app.stage);
  frameCourse(editor.view, draft.course, Math.min(OPENING_LENGTH, editor.view.width / LEAST_OPENING_ZOOM));
  // Otherwise a reload would open the latest draft, which by then may be another tab's.
  if (!key && route.copy === undefined) setRoute(app, { screen: "editor", draft: NEW_DRAFT });
  startEditing(app, editor);
}

function startEditing(app: App, editor: EditorState): void {
  const surface = h("div", {
    class: "editor-surface",
    tabindex: 0,
    role: "application",
    "aria-label": "Course editor",
  });
  const scene = createEditorScene(app.stage, editor, surface);
  const gestures = listenToGestures(editor, surface);
  const actions = actionsOf(app, editor);
  const toolbar = createToolbar(editor, actions, surface);
  const pad = createPadTools(
    editor,
    app.controls.pad,
    { surface, toolbar: toolbar.element },
    { ...actions, deselect },
  );
  const listeners = new AbortController();
  let wasUnderCard = false;
  let keyInAddress: string | undefined;
  const unwatch = editor.store.watch(() => followOtherTabs(editor));

  function onKey(event: KeyboardEvent): void {
    const { target, key } = event;
    const isInField =
      target instanceof HTMLInputElement && (target.type !== "range" || key.startsWith("Arrow"));
    if (app.activity !== activity || app.card || isInField || /^(Shift|Control|Meta|Alt)$/.test(key)) return;
    const shortcut = shortcutOf(event);
    if (!event.repeat) gestures.release();
    if (shortcut === "t" || shortcut === "escape") {
      // The ride or the card that this opens must not take the same press as its cue to close.
      event.stopPropagation();
      if (!event.repeat) (shortcut === "t" ? rideByKey : deselect)(event);
    } else if (shortcut === "e") {
      event.preventDefault();
      toolbar.typeNumber();
    } else if (handleKey(editor, event)) event.preventDefault();
  }

  function rideByKey({ shiftKey, code }: KeyboardEvent): void {
    if (!shiftKey) moveRider(editor, cursorOf(editor).x);
    testRide(app, editor, shiftKey ? -Infinity : editor.riderX, code);
  }

  function deselect(): void {
    if (editor.selected) editor.selected = undefined;
    else actions.menu();
  }

  const { signal } = listeners;
  addEventListener("keydown", onKey, { capture: true, signal });
  addEventListener("keyup", (event) => isRepeatable(event) && commit(editor), { signal });
  const element = h("div", { class: "editor" }, surface, toolbar.element);
  const activity: Activity = {
    element,
    frame(seconds: number): void {
      if (editor.key !== keyInAddress && frontScreen(app).activity === activity) {
        keyInAddress = editor.key;
        setRoute(app, { screen: "editor", draft: referenceTo(editor.store, editor.key) });
      }
      guardUnsavedDrafts(editor.store);
      resize(editor.view, app.stage);
      if (wasUnderCard && !app.card) surface.focus();
      wasUnderCard = app.card !== undefined;
      if (!app.card && app.controls.inHand === "pad") pad.frame(seconds);
      gestures.frame(seconds);
      if (editor.warning) editor.warning.seconds -= seconds;
      scene.draw(app.controls.inHand);
      toolbar.update(app.controls);
    },
    onPress: (device, id) => device === "pad" && !app.card && pad.press(id),
    resume: () => surface.focus(),
    interrupt: gestures.release,
    destroy(): void {
      gestures.release();
      listeners.abort();
      unwatch();
      scene.destroy();
    },
  };
  setActivity(app, activity);
  setScreenCard(app, undefined);
  surface.focus();
}

/**
 * The guard outlives the editor, since a draft that storage refused is in this page alone. It is set only while
 * it is needed, because Firefox keeps a page that has one out of the Back cache.
 */
function guardUnsavedDrafts(store: Store): void {
  const guard = (event: Event): void => void (store.hasUnsaved(DRAFTS) && event.preventDefault());
  window.onbeforeunload = store.hasUnsaved(DRAFTS) ? guard : null;
}

function actionsOf(app: App, editor: EditorState): EditorActions {
  const match = (): Match => matchOf(app, { mode: bmx, setup: { course: editor.course } });
  const ride = (x: number): void => testRide(app, editor, x, "KeyT");
  const resume = (): void => closeCard(app);
  const menu = (): void =>
    showMenu(app, editor, {
      newCourse: () => replaceScreen(app, { screen: "editor", draft: NEW_DRAFT }),
      drafts: () => showDrafts(app, editor, menu),
      leave: () => goTo(app, { screen: "courses", mode: bmx.id }),
    });
  return {
    menu,
    check: () =>
      showCheck(app, match(), {
        back: resume,
        onStuck({ x }): void {
          editor.stuckX = x;
          reveal(editor.view, onGround(editor, x));
        },
      }),
    share: () => showExport(app, editor),
    ride(): void {
      // A rider who is out of sight is fetched to the left of the screen.
      const [left, right] = spanOf(editor.view);
      if (editor.riderX < left || editor.riderX > right) moveRider(editor, left + (right - left) / 10);
      ride(editor.riderX);
    },
    rideAll: () => ride(-Infinity),
  };
}
