// What a course chooses as a whole: its tune, its world, its light and its landmark.
import {
  type BmxCourse,
  bmx,
  LANDMARKS,
  type Landmark,
  type Light,
  WORLDS,
  type World,
} from "hangtime/modes";
import { PALETTES } from "../modes/bmx/palette.ts";
import { type App, showCard } from "../shell/app.ts";
import { h, setText } from "../widgets/dom.ts";
import { icon } from "../widgets/icons.ts";
import { button, panel, scroller, segmented } from "../widgets/widgets.ts";
import { setLandmark } from "./course/edits.ts";
import { capitalised } from "./course/kinds.ts";
import { withField } from "./course/parts.ts";
import { editorIcon } from "./icons.ts";
import { apply, type EditorState } from "./state.ts";

const nameOf = (id: string): string => capitalised(id.replaceAll("-", " "));

export function showChoices(app: App, editor: EditorState, back: () => void): void {
  /** The `usual` value is what a course has when it names none. */
  function choice(field: keyof BmxCourse, usual: string, values: readonly string[]): HTMLElement {
    const options = values.map((value) => ({ value, label: nameOf(value) }));
    return segmented(nameOf(field), options, editor.course[field] ?? usual, (value) => {
      const { course } = editor;
      if (value !== (course[field] ?? usual))
        apply(editor, { course: withField(course, field, value === usual ? undefined : value) });
    });
  }
  const choices = scroller(
    choice("tune", "classic", Object.keys(bmx.tunes).reverse()),
    choice("world", "hillside", [...WORLDS, "hillside"]),
    choice("light", "dusk", Object.keys(PALETTES) as Light[]),
    landmarkChoice(editor),
  );
  showCard(app, { element: panel("Tune and scenery", { kind: "side", back }, choices), back });
}

/** The world's own come first. */
function landmarksFor(world: World | undefined): (Landmark | undefined)[] {
  const first = world ? (WORLDS.indexOf(world) * LANDMARKS.length) / WORLDS.length : 0;
  return [undefined, ...LANDMARKS.slice(first), ...LANDMARKS.slice(0, first)];
}

function landmarkChoice(editor: EditorState): HTMLElement {
  const name = h("output");
  const show = (): void => setText(name, nameOf(editor.course.landmark?.kind ?? "none"));
  function turn(way: number): void {
    const { course, view } = editor;
    const all = landmarksFor(course.world);
    const kind = all.at((all.indexOf(course.landmark?.kind) + way) % all.length);
    apply(editor, { course: setLandmark(course, kind, view.x) });
    show();
  }
  show();
  return h(
    "div",
    { class: "field", role: "group", "aria-label": "Landmark" },
    h("span", {}, "Landmark"),
    h(
      "div",
      { class: "carousel" },
      button(icon("back"), () => turn(-1), { class: "round", "aria-label": "Previous landmark" }),
      name,
      button(editorIcon("next"), () => turn(1), { class: "round", "aria-label": "Next landmark" }),
    ),
  );
}
