import { Container } from "pixi.js";
import { createBatch, redraw } from "../../render/batch.ts";
import { smoothStep } from "../../render/motion.ts";
import type { Palette } from "./palette.ts";
import { drawSky } from "./sky.ts";
import { type Layer, PERIOD, type WorldArt } from "./worlds/art.ts";
import { drawLandmark, SIGHTS, type Site } from "./worlds/landmarks.ts";
import { type Outlook, wrap } from "./worlds/outlook.ts";
import { createPen } from "./worlds/pen.ts";

/** All behind the track in one world: the sky, the layers and a landmark, each drawn once and slid past. */
export interface Backdrop {
  readonly root: Container;
  /** As `arrived` goes from 0 to 1, the sky fades in and the layers rise into place. */
  draw(outlook: Outlook, arrived: number, site?: Site): void;
}

/** Where a landmark's foot is, as a share of the screen from the top. */
const LANDMARK_LEVEL = 0.64;
/** A landmark is past the edge of any screen when it is this far from the middle (backdrop units). */
const OUT_OF_SIGHT = 2600;

export function createBackdrop(art: WorldArt, palette: Palette): Backdrop {
  const [sky, landmark] = [createBatch(), createBatch()];
  const layers = art.layers.map((layer) => meshOf(layer, palette));
  const root = new Container({ children: [sky.mesh, ...layers, landmark.mesh] });
  let skySize = "";
  let drawn: Site["kind"] | undefined;

  function showLandmark(outlook: Outlook, { kind, x }: Site): void {
    const { parallax = 0.3, ahead = 0.08 } = SIGHTS[kind];
    const offset = (x - outlook.x) * parallax + ahead * (outlook.width / outlook.scale);
    if (kind !== drawn) {
      redraw(landmark, (batch) => drawLandmark(createPen(batch), kind, palette, art.tide !== undefined));
      root.removeChild(landmark.mesh);
      const behind = art.layers.slice(0, -1).filter((layer) => layer.parallax < parallax);
      root.addChildAt(landmark.mesh, 1 + behind.length);
      drawn = kind;
    }
    landmark.mesh.visible = Math.abs(x - outlook.x) * parallax < OUT_OF_SIGHT;
    placeLayer(landmark.mesh, { level: LANDMARK_LEVEL, parallax }, outlook);
    landmark.mesh.x = outlook.width / 2 + offset * outlook.scale;
  }

  return {
    root,
    draw(outlook, arrived, site): void {
      const { width, height } = outlook;
      if (skySize !== `${width} ${height}`)
        redraw(sky, (batch) => drawSky(batch, art, palette, width, height));
      skySize = `${width} ${height}`;
      sky.mesh.y = -height * outlook.lift;
      sky.mesh.alpha = smoothStep(0, 0.7, arrived);
      for (const [i, mesh] of layers.entries()) {
        const risen = smoothStep(0.1 + 0.1 * i, 0.7 + 0.1 * i, arrived);
        placeLayer(mesh, art.layers[i], outlook);
        mesh.y += 0.3 * height * (1 - risen) ** 2;
        mesh.alpha = Math.min(1, 2 * risen);
      }
      landmark.mesh.visible = false;
      if (site) showLandmark(outlook, site);
    },
  };
}

export function meshOf(layer: Layer, palette: Palette): Container {
  return redraw(createBatch(), (batch) => layer.draw(createPen(batch), palette)).mesh;
}

/** A near layer slides faster than a far one, and sinks further as the camera climbs. */
function placeLayer(mesh: Container, { level, parallax }: Omit<Layer, "draw">, outlook: Outlook): void {
  const { scale, height, panned, altitude, lift } = outlook;
  const sunk = 0.3 * parallax * Math.tanh(altitude / 500);
  mesh.scale.set(scale, -scale);
  mesh.position.set(-scale * wrap(panned * parallax, PERIOD), height * (level + sunk - lift));
}
