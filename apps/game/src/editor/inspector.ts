import type { Devices } from "../input/controls.ts";
import { padLabel } from "../input/labels.ts";
import { PAD } from "../input/scheme.ts";
import { h, setText } from "../widgets/dom.ts";
import { button } from "../widgets/widgets.ts";
import { isPieceKind, KINDS, type PieceKind } from "./course/kinds.ts";
import { describe } from "./describe.ts";
import { editorIcon } from "./icons.ts";
import { createNumbers } from "./numbers.ts";
import { type EditorState, removeSelected, type Tool } from "./state.ts";

const HINTS: Record<Exclude<Tool, PieceKind>, string> = {
  point: "to add a point. Drag a point to shape the ground.",
  checkpoint: "to add a checkpoint.",
  finish: "to put the finish there.",
  rider: "where a test ride should start.",
};

/** The part in hand, with its numbers. With none, a line on what the tool does. */
export function createInspector(
  editor: EditorState,
  surface: HTMLElement,
): { element: HTMLElement; update(devices: Devices): void; typeNumber(): void } {
  const [title, detail, hint] = [h("strong"), h("small"), h("p", { class: "hint" })];
  const warning = h("p", { class: "warning", "aria-live": "polite" });
  const numbers = createNumbers(editor, surface);
  const closing = (name: "remove" | "check", label: string, act: () => void): HTMLElement =>
    button(
      editorIcon(name),
      () => {
        act();
        surface.focus();
      },
      { class: name, "aria-label": label, title: label },
    );
  const part = h(
    "div",
    { class: "part plate" },
    h("p", { role: "status" }, title, detail),
    numbers.element,
    closing("remove", "Delete", () => removeSelected(editor)),
    closing("check", "Done", () => {
      editor.selected = undefined;
    }),
  );
  return {
    element: h("div", { class: "inspector" }, warning, hint, part),
    typeNumber: numbers.focus,
    update(devices: Devices): void {
      const { selected } = editor;
      setText(warning, editor.warning && editor.warning.seconds > 0 ? editor.warning.text : "");
      hint.hidden = selected !== undefined;
      part.hidden = !selected;
      setText(hint, hintFor(devices, editor.tool));
      numbers.update();
      if (!selected) return;
      const [heading, text] = describe(editor, selected);
      setText(title, heading);
      setText(detail, text);
    },
  };
}

function hintFor(devices: Devices, tool: Tool): string {
  const hint = isPieceKind(tool) ? `to add ${KINDS[tool].noun}. ${KINDS[tool].blurb}` : HINTS[tool];
  if (devices.inHand !== "pad") return `${devices.inHand === "touch" ? "Tap" : "Click"} ${hint}`;
  const [before, next, add] = [PAD.leftBumper, PAD.rightBumper, PAD.south].map((id) => padLabel(devices, id));
  if (isPieceKind(tool)) return `Aim with the left stick, and press ${add} ${hint}`;
  return `${before} and ${next} pick a part, ${add} adds one. D-pad for the buttons.`;
}
