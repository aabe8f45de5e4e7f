// What can be picked up, and where it is on the screen. Drawing and picking share this, so they always agree.
import type { Point } from "../render/shapes.ts";
import { countBelow, type Part, pointsBefore } from "./edits.ts";
import { type EditorState, onGround, placeOf } from "./state.ts";
import { spanOf, toScreen } from "./viewport.ts";

export interface Handle extends Point {
  part: Part | { kind: "rider" };
}

/** Of parts closer together than this, only the first has a handle (pixels). */
const LEAST_GAP = 9;
/** The handles of flags and of the rider hang this far under the ground, clear of the points (pixels). */
export const TAG_DROP = 34;

export function handlesOf(editor: EditorState): Handle[] {
  const { course, view, selected } = editor;
  const { ground, checkpoints = [], finish } = course;
  const [left, right] = spanOf(view);
  const gap = LEAST_GAP / view.zoom;
  const parts: Part[] = [];
  for (let first = pointsBefore(course, left); ground[first]?.[0] < right; ) {
    const next = Math.max(first + 1, pointsBefore(course, ground[first][0] + gap));
    parts.push({ kind: "point", index: first });
    // The two ends of a cliff share a column, and still have room for a handle each.
    if (Math.abs(ground[next - 1][1] - ground[first][1]) >= gap)
      parts.push({ kind: "point", index: next - 1 });
    first = next;
  }
  for (
    let i = countBelow(checkpoints, left, Number);
    checkpoints[i] < right;
    i = countBelow(checkpoints, checkpoints[i] + 2 * gap, Number)
  )
    parts.push({ kind: "checkpoint", index: i });
  if (finish !== undefined) parts.push({ kind: "finish", index: 0 });

  const others = parts.filter(({ kind, index }) => kind !== selected?.kind || index !== selected.index);
  return [
    handleAt(editor, { kind: "rider" }, onGround(editor, editor.riderX)),
    ...[...others, ...(selected ? [selected] : [])].map((part) =>
      handleAt(editor, part, placeOf(editor, part)),
    ),
  ];
}

/** The nearest handle within `reach` pixels. */
export function handleNear(handles: readonly Handle[], { x, y }: Point, reach: number): Handle | undefined {
  const distances = handles.map((handle) => Math.hypot(handle.x - x, handle.y - y));
  const least = Math.min(...distances);
  return least <= reach ? handles[distances.lastIndexOf(least)] : undefined;
}

function handleAt({ view }: EditorState, part: Handle["part"], place: Point): Handle {
  const { x, y } = toScreen(view, place);
  return { part, x, y: part.kind === "point" ? y : y + TAG_DROP };
}
