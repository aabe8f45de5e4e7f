import { iconOf } from "../widgets/icons.ts";
import { isPieceKind, type PieceKind } from "./course/kinds.ts";
import { GLYPHS } from "./glyphs.ts";

/** Paths, stroked in a box of 24 by 24. */
const PATHS = {
  point: "M3 19l6.6-7M14.4 12 21 19M15 9.5a3 3 0 1 0-6 0a3 3 0 1 0 6 0",
  checkpoint: "M7 20V4.5l11 4-11 4",
  finish: "M5 20V5h14v9H5M12 5v9M5 9.5h14",
  rider:
    "M9 16a3.2 3.2 0 1 0-6.4 0a3.2 3.2 0 1 0 6.4 0M21.4 16a3.2 3.2 0 1 0-6.4 0a3.2 3.2 0 1 0 6.4 0M6 16l4-5.5h6.4M18.2 16 15.4 7h-2",
  undo: "M8.5 5 4.5 9l4 4M5 9h9.5a5 5 0 0 1 0 10H10",
  redo: "M15.5 5l4 4-4 4M19 9H9.5a5 5 0 0 0 0 10H14",
  fit: "M3 6v12M21 6v12M7 12h10M9.5 9l-3 3 3 3M14.5 9l3 3-3 3",
  check: "M5 12.5l4.5 4.5L19 7.5",
  share: "M12 15V4.5M8 8l4-4 4 4M5.5 13v6h13v-6",
  remove: "M5 7h14M10 4.5h4M7 7l1 12.5h8L17 7",
  start: "M6 6v12M10.5 6v12l9-6z",
  pieces: "M4 13h7v7H4zM12 3l4 7H8zM21 16.5a3.5 3.5 0 1 0-7 0a3.5 3.5 0 1 0 7 0",
  less: "M6 12h12",
  more: "M6 12h12M12 6v12",
  next: "M9.5 5.5 16 12l-6.5 6.5",
} as const;

export type EditorIcon = keyof typeof PATHS | PieceKind;

export function editorIcon(name: EditorIcon): SVGElement {
  return iconOf(
    isPieceKind(name) ? GLYPHS[name].map((stroke) => `M${stroke.join(" ")}`).join("") : PATHS[name],
  );
}
