import { type BmxCourse, type BmxRun, WORLDS, type World, worldAt } from "hangtime/modes";
import { Container } from "pixi.js";
import { createBatch, redraw } from "../../../render/batch.ts";
import type { Box } from "../../../render/box.ts";
import { createBackdrop, meshOf } from "../backdrop.ts";
import { createTerrain } from "../terrain.ts";
import { PERIOD } from "./art.ts";
import { createForeground } from "./foreground.ts";
import { siteNear } from "./landmarks.ts";
import { type LandscapeFrame, type Outlook, outlookOf, type Viewpoint, wrap } from "./outlook.ts";
import { paletteOf } from "./palettes.ts";
import { createPen, type Pen } from "./pen.ts";
import { drawStorm } from "./storm.ts";
import { drawWeather } from "./weather.ts";
import { artOf } from "./worlds.ts";

/** The place that a course is in: all of the picture but the riders and what is built for them. */
export interface Landscape {
  /** In pixels, behind everything. */
  readonly back: Container;
  /** In the course's units, with y up, under the set pieces and the riders. While it is hidden, none is built. */
  readonly ground: Container;
  /** In pixels, over the riders. */
  readonly front: Container;
  /** The foreground keeps clear of `subjects`. `storm` is the x of an endless course's storm front. */
  draw(frame: LandscapeFrame, camera: Viewpoint, subjects?: readonly Box[], storm?: number): void;
  /** The course has changed between these x, and is drawn again by the next `draw`. */
  forget(left: number, right: number): void;
}

/** One world gives way to the next within this distance of their border (units). */
const CHANGE = 900;

/** It reads `run` afresh for each frame, but a change of world or light needs a new landscape. */
export function createLandscape(run: Pick<BmxRun, "course" | "ground">): Landscape {
  const terrain = createTerrain(run);
  const air = createBatch();
  const pen = createPen(air);
  const [back, ground, front] = [
    new Container(),
    new Container({ children: [terrain.root] }),
    new Container(),
  ];
  // Every world that the ride can reach is drawn at the start, so that no frame has to wait for one.
  const worlds = run.course.endless === undefined ? [run.course.world] : WORLDS;
  const places = worlds.map((world) => createPlace(world, run, { back, ground, front }));
  front.addChild(air.mesh);
  return {
    back,
    ground,
    front,
    forget: terrain.forget,
    draw(frame, camera, subjects = [], storm): void {
      const outlook = outlookOf(frame, camera);
      const reach = frame.width / 2 / camera.zoom;
      if (ground.visible) terrain.show(camera.x - reach, camera.x + reach);
      const { from, to, share } = changeAt(run.course, camera.x);
      redraw(air, () => {
        for (const [i, place] of places.entries()) {
          const isNext = worlds[i] === to;
          place(pen, outlook, subjects, isNext ? share : worlds[i] === from ? 1 - share : 0, isNext);
        }
        if (storm !== undefined) drawStorm(pen, outlook, storm);
      });
    },
  };
}

/** `presence` is from 0 to 1. The next world's backdrop comes in over the last one's. */
type Place = (
  air: Pen,
  outlook: Outlook,
  subjects: readonly Box[],
  presence: number,
  isNext: boolean,
) => void;

function createPlace(
  world: World | undefined,
  run: Pick<BmxRun, "course">,
  { back, ground, front }: Pick<Landscape, "back" | "ground" | "front">,
): Place {
  const [art, palette] = [artOf(world), paletteOf(world, run.course.light)];
  const backdrop = createBackdrop(art, palette);
  const foreground = createForeground(art.foreground ?? [], palette);
  const drifts = art.weather?.(palette) ?? [];
  const tide = new Container({ children: art.tide ? [meshOf(art.tide, palette)] : [] });
  back.addChild(backdrop.root);
  ground.addChild(tide);
  front.addChild(foreground.root);
  return (air, outlook, subjects, presence, isNext) => {
    for (const part of [backdrop.root, tide, foreground.root]) part.visible = presence > 0;
    if (presence === 0) return;
    backdrop.root.zIndex = Number(isNext);
    backdrop.draw(outlook, isNext ? presence : 1, siteNear(run.course, world, outlook.x));
    foreground.draw(outlook, subjects, presence);
    drawWeather(air, drifts, outlook, presence);
    if (!art.tide) return;
    // The sea keeps its place on the screen, but is drawn with the ground, so that it never covers a rider.
    const { x, y, zoom, width, height, scale, panned } = outlook;
    const slid = scale * wrap(panned * art.tide.parallax, PERIOD);
    const level = art.tide.level + 0.2 * (1 - presence) - outlook.lift;
    tide.scale.set(scale / zoom);
    tide.position.set(x - (width / 2 + slid) / zoom, y - (height * (level - 0.5)) / zoom);
  };
}

/** The worlds behind and ahead, and how far the change from one to the other has gone. */
function changeAt(course: BmxCourse, x: number): { from?: World; to?: World; share: number } {
  let [low, high] = [x - CHANGE, x + CHANGE];
  const [from, to] = [worldAt(course, low), worldAt(course, high)];
  if (from === to) return { from, to, share: 1 };
  while (high - low > 0.5) {
    const middle = (low + high) / 2;
    if (worldAt(course, middle) === from) low = middle;
    else high = middle;
  }
  return { from, to, share: (x + CHANGE - low) / (2 * CHANGE) };
}
