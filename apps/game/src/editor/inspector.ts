import type { Devices } from "../input/controls.ts";
import { padLabel } from "../input/labels.ts";
import { PAD } from "../input/scheme.ts";
import { h, setText } from "../widgets/dom.ts";
import { button } from "../widgets/widgets.ts";
import { isCorner, type Part, roundness, setRoundness } from "./edits.ts";
import { sampleAt } from "./forecast.ts";
import { editorIcon } from "./icons.ts";
import { crestAt, formatSpeed } from "./labels.ts";
import { commit, type EditorState, preview, removeSelected, type Tool } from "./state.ts";

const HINTS: Record<Tool, string> = {
  point: "to add a point. Drag a point to shape the ground.",
  checkpoint: "to add a checkpoint.",
  finish: "to put the finish there.",
  rider: "where a test ride should start.",
};

/** The part in hand, with its rounding. With none, a line on what the tool does. */
export function createInspector(editor: EditorState): {
  element: HTMLElement;
  update(devices: Devices): void;
} {
  const [title, detail, hint] = [h("strong"), h("small"), h("p", { class: "hint" })];
  const warning = h("p", { class: "warning", "aria-live": "polite" });
  const slider = h("input", {
    type: "range",
    max: 1,
    step: 0.01,
    "aria-label": "Rounding",
    oninput(): void {
      const { course, selected: part } = editor;
      if (part) preview(editor, { course: setRoundness(course, part, slider.valueAsNumber), part });
    },
    onchange: () => commit(editor),
  });
  const rounding = h("div", { class: "rounding" }, h("small", {}, "Sharp"), slider, h("small", {}, "Round"));
  const remove = button(editorIcon("remove"), () => removeSelected(editor), {
    class: "round",
    "aria-label": "Delete",
    title: "Delete",
  });
  const part = h("div", { class: "part plate" }, h("p", { role: "status" }, title, detail), rounding, remove);
  return {
    element: h("div", { class: "inspector" }, warning, hint, part),
    update(devices: Devices): void {
      const { course, selected } = editor;
      setText(warning, editor.warning && editor.warning.seconds > 0 ? editor.warning.text : "");
      hint.hidden = selected !== undefined;
      part.hidden = !selected;
      setText(hint, hintFor(devices, editor.tool));
      if (!selected) return;
      const [heading, text] = describe(editor, selected);
      setText(title, heading);
      setText(detail, text);
      remove.disabled = selected.kind === "point" && course.ground.length === 2;
      rounding.hidden = !isCorner(course, selected);
      if (!rounding.hidden) slider.valueAsNumber = roundness(course, selected.index);
    },
  };
}

function hintFor(devices: Devices, tool: Tool): string {
  if (devices.inHand !== "pad") return `${devices.inHand === "touch" ? "Tap" : "Click"} ${HINTS[tool]}`;
  const [before, next, add] = [PAD.leftBumper, PAD.rightBumper, PAD.south].map((id) => padLabel(devices, id));
  return `${before} and ${next} pick a part, ${add} adds one. D-pad for the buttons.`;
}

function describe(editor: EditorState, { kind, index }: Part): [title: string, detail: string] {
  if (kind === "finish") return ["Finish", "With none, it is a free ride"];
  if (kind === "checkpoint") return [`Checkpoint ${index + 1}`, "Riders restart here from rest"];
  const [x, y] = editor.course.ground[index];
  const crest = crestAt(editor, index);
  if (!crest)
    return [
      index === 0 ? "Start" : `Point ${index + 1}`,
      `Distance ${Math.round(x)} · height ${Math.round(y)}`,
    ];
  const title = `Launches above ${formatSpeed(crest.launchSpeed)}`;
  const { flight } = crest;
  if (flight)
    return [title, `Arrives at ${formatSpeed(flight.launch.speed)} · ${flight.seconds.toFixed(1)} s of air`];
  const sample = sampleAt(editor.forecast, crest.x);
  const isFlownOver = editor.forecast.flights.some(({ launch, landingX }) => launch.x < x && landingX > x);
  if (isFlownOver) return [title, "The rider flies over it"];
  return [title, sample ? `Arrives at about ${formatSpeed(sample.speed)} and rolls over` : ""];
}
