import { Container } from "pixi.js";
import { paletteAt } from "../modes/bmx/worlds/palettes.ts";
import { createBatch, redraw } from "../render/batch.ts";
import type { Stage } from "../render/stage.ts";
import { extendForecast } from "./forecast.ts";
import { MOUSE } from "./gestures.ts";
import { handleNear, handlesOf } from "./handles.ts";
import { createLabels } from "./labels.ts";
import { drawOverlay, visibleFlights } from "./overlay.ts";
import { createScenery, type Scenery } from "./scenery.ts";
import type { EditorState } from "./state.ts";
import { spanOf } from "./viewport.ts";

/** The most of each frame that the forecast may take (ms). */
const FORECAST_SLICE = 2;

/** Draws the course and all that is over it. Its labels go into `surface`. */
export function createEditorScene(
  stage: Stage,
  editor: EditorState,
  surface: HTMLElement,
): { draw(): void; destroy(): void } {
  const overlay = createBatch();
  const root: Container = new Container({ children: [overlay.mesh] });
  const labels = createLabels(editor);
  let scenery: Scenery | undefined;
  surface.append(labels.element);
  return {
    draw(): void {
      const palette = paletteAt(editor.course, 0);
      if (scenery?.palette !== palette) {
        scenery?.root.destroy({ children: true });
        scenery = createScenery(editor, palette);
        root.addChildAt(scenery.root, 0);
      }
      scenery.draw();
      extendForecast(editor.forecast, editor.course, spanOf(editor.view)[1], FORECAST_SLICE);
      const [handles, flights] = [handlesOf(editor), visibleFlights(editor)];
      const hovered = editor.mouse && handleNear(handles, editor.mouse, MOUSE.reach);
      surface.classList.toggle("grabbable", hovered !== undefined);
      redraw(overlay, (batch) => drawOverlay(batch, editor, handles, flights, hovered));
      labels.update(handles, flights);
      stage.render(root);
    },
    destroy: () => root.destroy({ children: true }),
  };
}
