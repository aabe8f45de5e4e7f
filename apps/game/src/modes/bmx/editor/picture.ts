import { Container } from "pixi.js";
import { createSketch, redraw } from "../../../picture/sketch.ts";
import type { Stage } from "../../../picture/stage.ts";
import { PALETTES } from "../palette.ts";
import type { Desk } from "./desk.ts";
import { extendForecast } from "./forecast.ts";
import { MOUSE } from "./gestures.ts";
import { handleNear, handlesOf } from "./handles.ts";
import { createLabels } from "./labels.ts";
import { drawOverlay, visibleFlights } from "./overlay.ts";
import { createScenery, type Scenery } from "./scenery.ts";
import { spanOf } from "./viewport.ts";

/** The most of each frame that the forecast may take (ms). */
const FORECAST_SLICE = 2;

/** Draws the course and all that is over it. Its labels go into `surface`. */
export function createPicture(
  stage: Stage,
  desk: Desk,
  surface: HTMLElement,
): { draw(): void; destroy(): void } {
  const overlay = createSketch();
  const root: Container = new Container({ children: [overlay.mesh] });
  const labels = createLabels(desk);
  let scenery: Scenery | undefined;
  surface.append(labels.element);
  return {
    draw(): void {
      const palette = PALETTES[desk.course.light ?? "dusk"];
      if (scenery?.palette !== palette) {
        scenery?.root.destroy({ children: true });
        scenery = createScenery(desk, palette);
        root.addChildAt(scenery.root, 0);
      }
      scenery.draw();
      extendForecast(desk.forecast, desk.course, spanOf(desk.view)[1], FORECAST_SLICE);
      const [handles, flights] = [handlesOf(desk), visibleFlights(desk)];
      const hovered = desk.mouse && handleNear(handles, desk.mouse, MOUSE.reach);
      surface.classList.toggle("grabbable", hovered !== undefined);
      redraw(overlay, (sketch) => drawOverlay(sketch, desk, handles, flights, hovered));
      labels.update(handles, flights);
      stage.render(root);
    },
    destroy: () => root.destroy({ children: true }),
  };
}
