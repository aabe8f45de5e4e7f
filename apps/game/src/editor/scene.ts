import { Container } from "pixi.js";
import type { Device } from "../input/scheme.ts";
import { paletteAt } from "../modes/bmx/worlds/palettes.ts";
import { createBatch, redraw } from "../render/batch.ts";
import type { Stage } from "../render/stage.ts";
import { drawForecasts } from "./forecast/arcs.ts";
import { extendForecast } from "./forecast/forecast.ts";
import { MOUSE } from "./gestures.ts";
import { handleNear, handlesOf } from "./handles.ts";
import { isAiming } from "./keys.ts";
import { createLabels } from "./labels.ts";
import { drawAim, drawOutlines, drawOverlay } from "./overlay.ts";
import { createScenery, type Scenery } from "./scenery.ts";
import type { EditorState } from "./state.ts";
import { spanOf } from "./viewport.ts";

/** The most of each frame that the forecasts may take (ms). */
const FORECAST_SLICE = 2;

/** Draws the course and all that is over it. Its labels go into `surface`. */
export function createEditorScene(
  stage: Stage,
  editor: EditorState,
  surface: HTMLElement,
): { draw(inHand: Device): void; destroy(): void } {
  const overlay = createBatch();
  const root: Container = new Container({ children: [overlay.mesh] });
  const labels = createLabels(editor);
  let scenery: Scenery | undefined;
  surface.append(labels.element);
  return {
    draw(inHand): void {
      const palette = paletteAt(editor.course, 0);
      if (scenery?.palette !== palette) {
        scenery?.root.destroy({ children: true });
        scenery = createScenery(editor, palette);
        root.addChildAt(scenery.root, 0);
      }
      const isDetailed = scenery.draw();
      const { forecasts, course, view } = editor;
      for (const forecast of forecasts)
        extendForecast(forecast, course, spanOf(view)[1], FORECAST_SLICE / forecasts.length);
      const handles = handlesOf(editor);
      const hovered = editor.mouse && handleNear(handles, editor.mouse, MOUSE.reach);
      surface.classList.toggle("grabbable", hovered !== undefined);
      redraw(overlay, (batch) => {
        drawForecasts(batch, editor);
        drawOutlines(batch, editor, handles, isDetailed ? hovered : "all");
        drawOverlay(batch, editor, handles, hovered);
        if (inHand !== "touch" && isAiming(editor, editor.tool)) drawAim(batch, editor);
      });
      labels.update(handles);
      stage.render(root);
    },
    destroy: () => root.destroy({ children: true }),
  };
}
