import { type BmxRun, worldAt } from "hangtime/modes";
import { Container } from "pixi.js";
import { type Batch, createBatch, redraw } from "../../render/batch.ts";
import { drawBorder, drawFlags } from "./trackside.ts";
import { drawChasms, drawFaces } from "./worlds/gaps.ts";
import { paletteOf } from "./worlds/palettes.ts";
import { createPen } from "./worlds/pen.ts";
import { createStretch, REACH, STRETCH_WIDTH } from "./worlds/stretch.ts";
import { artOf } from "./worlds/worlds.ts";

/** The track and all beside it. Each stretch is drawn as it comes into view, so course length costs nothing. */
export interface Terrain {
  readonly root: Container;
  show(left: number, right: number): void;
  /** The course has changed between these x, and is drawn again by the next `show`. */
  forget(left: number, right: number): void;
}

export function createTerrain(run: Pick<BmxRun, "course" | "ground">): Terrain {
  const root = new Container();
  const shown = new Map<number, Batch>();
  const spare: Batch[] = [];
  let known = run.ground;

  function build(index: number): Batch {
    const { course } = run;
    const stretch = createStretch(known, index);
    const [before, world, after] = [-0.5, 0.5, 1.5].map((by) =>
      worldAt(course, (index + by) * STRETCH_WIDTH),
    );
    const [art, palette] = [artOf(world), paletteOf(world, course.light)];
    const batch = redraw(spare.pop() ?? createBatch(), (blank) => {
      const pen = createPen(blank);
      art.drawTrackside(pen, stretch, palette);
      drawFlags(blank, stretch, course, palette);
      drawChasms(pen, stretch, palette, art.water(palette));
      art.drawGround(pen, stretch, palette);
      if (before !== world) drawBorder(pen, stretch, 0, palette);
      if (after !== world) drawBorder(pen, stretch, STRETCH_WIDTH, palette);
      drawFaces(pen, stretch, palette);
    });
    root.addChild(batch.mesh).position.set(stretch.left, stretch.base);
    return batch;
  }

  function putAway(isStale: (index: number) => boolean): void {
    for (const [index, batch] of shown) {
      if (!isStale(index)) continue;
      shown.delete(index);
      batch.mesh.visible = false;
      spare.push(batch);
    }
  }

  function forget(left: number, right: number): void {
    putAway((index) => (index + 1) * STRETCH_WIDTH + REACH >= left && index * STRETCH_WIDTH - REACH <= right);
  }

  return {
    root,
    forget,
    show(left: number, right: number): void {
      const { ground } = run;
      if (ground !== known) {
        // Past its ends, streamed ground was only a guess.
        forget(-Infinity, known.points[0][0]);
        forget(known.points[known.points.length - 1][0], Infinity);
        known = ground;
      }
      // A tree or a flag may hang over the end of its stretch.
      const first = Math.floor((left - 100) / STRETCH_WIDTH);
      const last = Math.floor((right + 100) / STRETCH_WIDTH);
      putAway((index) => index < first || index > last);
      for (let index = first; index <= last; index++) if (!shown.has(index)) shown.set(index, build(index));
    },
  };
}
