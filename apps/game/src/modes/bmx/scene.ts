import type { BmxRun } from "hangtime/modes";
import { TICK_SECONDS } from "hangtime/sim";
import { Container } from "pixi.js";
import { type Batch, createBatch, redraw } from "../../render/batch.ts";
import { type Box, boxAround } from "../../render/box.ts";
import { rivalColour } from "../../render/colour.ts";
import { createShake } from "../../render/shake.ts";
import type { Point } from "../../render/shapes.ts";
import type { Frame, Scene } from "../view.ts";
import { createAnimation, ghostFigure } from "./animation.ts";
import { drawFigure, type Figure, GHOST_PAINT, type Paint, PLAYER_PAINT, paintWith } from "./bike.ts";
import { createCamera } from "./camera.ts";
import { targetOf } from "./camera-target.ts";
import { createEffects } from "./effects.ts";
import { drawLandingMark } from "./landing-mark.ts";
import { landingOf } from "./readings.ts";
import { createSetPieces } from "./set-pieces/set-pieces.ts";
import { FLAG } from "./trackside.ts";
import { createLandscape } from "./worlds/landscape.ts";

/** How far a bike or its rider reaches from its pivot, and the landing mark from its middle (units). */
const REACH = { body: 42, grab: 26, mark: 40 };
/** The landing mark is never drawn smaller than this (pixels a unit). */
const SMALLEST_MARK = 0.75;
/** A ring is out of sight this long after it was taken (s). */
const RINGS_KEPT = 30;

export function createBmxScene(run: BmxRun, followed: number): Scene<BmxRun> {
  const { stores } = run;
  const landscape = createLandscape(run);
  const pieces = createSetPieces();
  const aim = createCamera(run);
  const riders = run.field
    .map((entity, index) => ({
      entity,
      paint: entity === followed ? PLAYER_PAINT : paintWith(rivalColour(index)),
      animation: createAnimation(run, entity),
      effects: createEffects(run, entity),
      batch: createBatch(),
    }))
    // The followed rider is drawn last, in front of the rest.
    .sort((a, b) => Number(a.entity === followed) - Number(b.entity === followed));
  const [ghost, air] = [createBatch(), createBatch()];
  const world = new Container({
    children: [
      landscape.ground,
      pieces.back,
      ghost.mesh,
      air.mesh,
      ...riders.map(({ batch }) => batch.mesh),
      pieces.front,
    ],
  });
  ghost.mesh.alpha = 0.5;
  // All its shapes are at one depth, so the test paints each pixel once and overlaps do not show.
  ghost.mesh.state.depthTest = true;
  ghost.mesh.state.depthMask = true;
  const shake = createShake();
  /** When each ring that is still near was flown through, by where it is. */
  const taken = new Map<string, number>();

  return {
    root: new Container({ children: [landscape.back, world, landscape.front] }),
    onEvent(event): void {
      const rider = riders.find(({ entity }) => entity === event.entity);
      rider?.animation.onEvent(event);
      rider?.effects.onEvent(event);
      if (event.entity !== followed) return;
      if (event.type === "ring") taken.set(`${event.x},${event.y}`, run.tick * TICK_SECONDS);
      if (event.type === "crash") shake.jolt(9);
      if (event.type === "land" && event.turns > 0) shake.jolt(3);
    },
    draw(frame: Frame): Box[] {
      const { width, height, seconds, time } = frame;
      const { ground, course } = run;
      for (const [ring, when] of taken)
        if (seconds === Infinity || when > run.tick * TICK_SECONDS || when < time - RINGS_KEPT)
          taken.delete(ring);
      const placement = frame.placementOf(followed);
      const landing = landingOf(run, followed);
      const camera = aim(frame, targetOf(run, followed, placement, landing));
      const jolt = shake.offset(frame);

      world.scale.set(camera.zoom, -camera.zoom);
      world.position.set(
        width / 2 - camera.x * camera.zoom + jolt.x,
        height / 2 + camera.y * camera.zoom + jolt.y,
      );

      const reach = width / 2 / camera.zoom;
      pieces.draw({
        ground,
        course,
        left: camera.x - reach,
        right: camera.x + reach,
        zoom: camera.zoom,
        time,
        takenFor([x, y]): number | undefined {
          const when = taken.get(`${x},${y}`);
          return when && Math.max(0, time - when);
        },
      });

      const size = camera.figureSize;
      const markSize = Math.max(size, SMALLEST_MARK / camera.zoom);
      const bodies: Point[] = [];
      redraw(air, () => {
        for (const { entity, paint, animation, effects, batch } of riders) {
          const isFollowed = entity === followed;
          const touchdown = isFollowed ? landing : landingOf(run, entity);
          const figure = animation.pose(frame.placementOf(entity), touchdown, seconds, size);
          effects.update(figure, seconds);
          effects.draw(air, placement, size);
          showFigure(batch, figure, paint);
          if (isFollowed) bodies.push(figure.bike, figure.rider);
        }
        if (landing && !frame.behindMenu) drawLandingMark(air, placement, run, followed, landing, markSize);
      }).mesh.position.copyFrom(placement);
      showFigure(ghost, frame.ghost && ghostFigure(ground, frame.ghost.placement, size), GHOST_PAINT);

      const onScreen = ({ x, y }: Point): Point => ({
        x: world.x + x * camera.zoom,
        y: world.y - y * camera.zoom,
      });
      const around = (point: Point, reach: number): Box =>
        boxAround([onScreen(point)], reach * size * camera.zoom);
      const subjects = bodies.map((body) =>
        around(body, REACH.body + (stores.Bmx.grab[followed] > 0 ? REACH.grab : 0)),
      );
      if (landing) subjects.push(around(landing, (REACH.mark * markSize) / size));
      const flag = course.checkpoints?.[stores.Race.checkpoints[followed]];
      if (flag !== undefined) {
        const foot = { x: flag, y: ground.heightAt(flag) };
        subjects.push(boxAround([foot, { x: flag + FLAG.width, y: foot.y + FLAG.height }].map(onScreen)));
      }
      landscape.draw(frame, camera, subjects, run.isEndless ? stores.Tally.storm[followed] : undefined);
      return subjects;
    },
  };
}

/** Draws about the bike's own position, since a vertex has too few digits for the far end of a course. */
export function showFigure(batch: Batch, figure: Figure | undefined, paint: Paint): void {
  batch.mesh.visible = false;
  if (!figure) return;
  const { bike, rider, size } = figure;
  const local = <Body extends Point>(body: Body): Body => ({
    ...body,
    x: (body.x - bike.x) / size,
    y: (body.y - bike.y) / size,
  });
  redraw(batch, () => drawFigure(batch, { ...figure, bike: local(bike), rider: local(rider) }, paint));
  batch.mesh.position.copyFrom(bike);
  batch.mesh.scale.set(size);
}
