import type { Devices } from "../input/controls.ts";
import { PAD } from "../input/scheme.ts";
import { h, setText } from "../widgets/dom.ts";
import { icon } from "../widgets/icons.ts";
import { button } from "../widgets/widgets.ts";
import { isPieceKind, KINDS, PIECE_KINDS } from "./course/kinds.ts";
import { type EditorIcon, editorIcon } from "./icons.ts";
import { createInspector } from "./inspector.ts";
import { type EditorState, redo, type Tool, undo } from "./state.ts";
import { rideControl } from "./test-ride.ts";
import { frameCourse } from "./viewport.ts";

/** The buttons that lead out of the editor, or put a card over it. */
export type EditorActions = Record<"menu" | "check" | "share" | "ride" | "rideAll", () => void>;

const TOOLS: readonly (readonly [Tool, string])[] = [
  ["point", "Point"],
  ["checkpoint", "Checkpoint"],
  ["finish", "Finish"],
  ["rider", "Rider"],
];

export function createToolbar(
  editor: EditorState,
  actions: EditorActions,
  surface: HTMLElement,
): { element: HTMLElement; update(devices: Devices): void; typeNumber(): void } {
  const small = (name: EditorIcon, label: string, act: () => void): HTMLButtonElement =>
    button(editorIcon(name), act, { "aria-label": label, title: label });
  const labelled = (name: EditorIcon, label: string, act: () => void): HTMLButtonElement =>
    button([editorIcon(name), h("span", {}, label)], act, { "aria-label": label });
  const [name, status, rideKey] = [h("strong"), h("small"), h("kbd")];
  const [back, forth] = [
    small("undo", "Undo", () => undo(editor)),
    small("redo", "Redo", () => redo(editor)),
  ];
  const tools = new Map<Tool, HTMLElement>();
  function toolButton(tool: Tool, label: string): HTMLElement {
    const element = labelled(tool, label, () => {
      editor.tool = tool;
      editor.selected = undefined;
      openTray(false);
      surface.focus();
    });
    tools.set(tool, element);
    return element;
  }
  const tray = h(
    "div",
    { class: "tools tray plate", role: "group", "aria-label": "Set pieces" },
    ...PIECE_KINDS.map((kind) => toolButton(kind, KINDS[kind].label)),
  );
  for (const [i, kind] of PIECE_KINDS.entries())
    tools.get(kind)?.setAttribute("title", `${KINDS[kind].blurb} (${i + 1})`);
  // A large screen has room to keep the tray open, and has no button for it.
  const opener = labelled("pieces", "Pieces", () => openTray(opener.ariaExpanded !== "true"));
  opener.classList.add("opener");
  function openTray(isOpen: boolean): void {
    opener.ariaExpanded = String(isOpen);
    tray.classList.toggle("open", isOpen);
  }
  let shownTool: Tool | undefined;
  function showOnOpener(tool: Tool): void {
    const kind = isPieceKind(tool) ? tool : undefined;
    opener.replaceChildren(editorIcon(kind ?? "pieces"), h("span", {}, kind ? KINDS[kind].label : "Pieces"));
    opener.classList.toggle("chosen", kind !== undefined);
    shownTool = tool;
  }
  openTray(false);
  surface.addEventListener("focus", () => openTray(false));
  const inspector = createInspector(editor, surface);
  const riders = h("ul", { class: "riders", "aria-label": "Forecast" });
  const element = h(
    "div",
    { class: "bars" },
    h(
      "div",
      { class: "upper" },
      button([icon("list"), h("span", {}, name, status)], actions.menu, {
        class: "heading plate",
        title: "Course menu",
      }),
      h(
        "div",
        { class: "commands plate" },
        back,
        forth,
        small("fit", "Show the whole course", () => frameCourse(editor.view, editor.course)),
        labelled("check", "Check", actions.check),
        labelled("share", "Export", actions.share),
      ),
    ),
    riders,
    h(
      "div",
      { class: "lower" },
      h(
        "div",
        { class: "tools basics plate", role: "group", "aria-label": "What to place" },
        ...TOOLS.map(([tool, label]) => toolButton(tool, label)),
        opener,
      ),
      tray,
      inspector.element,
      h(
        "div",
        { class: "rides plate" },
        small("start", "Ride from the start", actions.rideAll),
        button(["Ride", rideKey], actions.ride, {
          class: "primary",
          "aria-label": "Ride from the cursor",
        }),
      ),
    ),
  );
  return {
    element,
    typeNumber: inspector.typeNumber,
    update(devices: Devices): void {
      setText(name, editor.course.name ?? "Untitled course");
      setText(
        status,
        editor.isUnsaved
          ? "Not saved: export it to keep it"
          : editor.key
            ? "Draft saved"
            : "Saves as you edit",
      );
      status.classList.toggle("bad", editor.isUnsaved);
      back.disabled = editor.undos.length === 0;
      forth.disabled = editor.redos.length === 0;
      for (const [tool, each] of tools) each.ariaPressed = String(tool === editor.tool);
      if (editor.tool !== shownTool) showOnOpener(editor.tool);
      if (riders.children.length !== editor.forecasts.length)
        riders.replaceChildren(
          ...editor.forecasts.map(({ rider }) => h("li", { class: rider.id }, rider.label)),
        );
      setText(rideKey, rideControl(devices, PAD.north));
      inspector.update(devices);
    },
  };
}
