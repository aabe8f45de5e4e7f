// The editor's state, and what can be done to it. Pointers, keys and buttons all come through here.
import type { BmxCourse } from "hangtime/modes";
import { clamp } from "hangtime/vehicles";
import type { Point } from "../../../picture/shapes.ts";
import type { Store } from "../../../saves/store.ts";
import { DRAFTS, type Draft, saveDraft } from "./drafts.ts";
import { addPart, type Edit, extentOf, type Part, removePart, xOf } from "./edits.ts";
import { createForecast, type Forecast, reviseForecast } from "./forecast.ts";
import { reshapedBetween, retrace, type Step, stepBetween } from "./history.ts";
import { reveal, type Viewport } from "./viewport.ts";

/** What a tap puts down. The rider is the cursor, from which a test ride starts. */
export type Tool = Part["kind"] | "rider";

export interface Desk {
  readonly store: Store;
  /** As shown. In the middle of a drag it is ahead of `settled`. */
  course: BmxCourse;
  /** As saved, and as undo knows it. */
  settled: BmxCourse;
  run?: Draft["run"];
  /** The saved version. A course has none until it is first changed. */
  key?: string;
  /** The last attempt to store it failed. */
  atRisk: boolean;
  readonly undos: Step[];
  readonly redos: Step[];
  readonly forecast: Forecast;
  readonly view: Viewport;
  tool: Tool;
  selected?: Part;
  riderX: number;
  /** Where the mouse is on the screen, while it is over the course and the keys have not taken over. */
  mouse?: Point;
  /** Where the last check got stuck, until the ground changes. */
  stuckX?: number;
}

export function createDesk(store: Store, { course, run }: Omit<Draft, "at">, key?: string): Desk {
  return {
    store,
    course,
    settled: course,
    run,
    key,
    atRisk: key !== undefined && store.hasUnsaved(DRAFTS),
    undos: [],
    redos: [],
    forecast: createForecast(course),
    view: { x: 0, y: 0, zoom: 1, width: 0, height: 0, slid: 0 },
    tool: "point",
    riderX: course.ground[0][0],
  };
}

export function onGround({ forecast }: Desk, x: number): Point {
  return { x, y: forecast.run.ground.heightAt(x) };
}

export function placeOf(desk: Desk, part: Part): Point {
  const x = xOf(desk.course, part);
  return part.kind === "point" ? { x, y: desk.course.ground[part.index][1] } : onGround(desk, x);
}

/** Shows an edit that may yet change, as in a drag. `settle` keeps it. */
export function preview(desk: Desk, { course, part }: Edit): void {
  const reshaped = reshapedBetween(desk.course, course);
  desk.course = course;
  desk.selected = part;
  moveRider(desk, desk.riderX);
  if (!reshaped) return;
  reviseForecast(desk.forecast, course, reshaped[0]);
  desk.stuckX = undefined;
}

/** Makes all since the last call one step of undo, and saves it. */
export function settle(desk: Desk): void {
  if (desk.course === desk.settled) return;
  desk.undos.push(stepBetween(desk.course, desk.settled));
  desk.redos.length = 0;
  save(desk);
}

export function apply(desk: Desk, edit: Edit): void {
  preview(desk, edit);
  settle(desk);
}

export function save(desk: Desk): void {
  const { store, course, run } = desk;
  const { key, written } = saveDraft(store, { course, run }, desk.key);
  desk.settled = course;
  desk.key = key;
  void written.then(() => {
    if (desk.key === key) desk.atRisk = store.hasUnsaved(DRAFTS);
  });
}

export function put(desk: Desk, tool: Tool, at: Point): void {
  if (tool === "rider") moveRider(desk, at.x);
  else apply(desk, addPart(desk.course, tool, at));
}

export function moveRider(desk: Desk, x: number): void {
  const [start, end] = extentOf(desk.course);
  const wasAtStart = x === desk.settled.ground[0][0];
  desk.riderX = wasAtStart ? start : clamp(x, start, desk.course.finish ?? end);
}

export function removeSelected(desk: Desk): void {
  if (desk.selected) apply(desk, { course: removePart(desk.course, desk.selected) });
}

export function undo(desk: Desk): void {
  travel(desk, desk.undos, desk.redos);
}

export function redo(desk: Desk): void {
  travel(desk, desk.redos, desk.undos);
}

/** Picks out the point that changed, so that nothing is undone out of sight. */
function travel(desk: Desk, from: Step[], onto: Step[]): void {
  settle(desk);
  const step = from.at(-1);
  if (!step) return;
  const part: Part | undefined = step.added.length > 0 ? { kind: "point", index: step.at } : undefined;
  preview(desk, { course: retrace(desk.course, from, onto), part });
  if (part) reveal(desk.view, placeOf(desk, part));
  save(desk);
}
