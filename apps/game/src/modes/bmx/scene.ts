import type { BmxRun } from "hangtime/modes";
import { bmxSpeed, predictTouchdown, type Touchdown } from "hangtime/vehicles";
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
import { createEffects } from "./effects.ts";
import { createSetPieces } from "./set-pieces/set-pieces.ts";
import { FLAG } from "./trackside.ts";
import { createLandscape } from "./worlds/landscape.ts";
import { paletteAt } from "./worlds/palettes.ts";

/** How far a bike or its rider reaches from its pivot, and the landing mark from its middle (units). */
const REACH = { body: 42, mark: 36 };

export function createBmxScene(run: BmxRun, followed: number): Scene<BmxRun> {
  const { stores, ground } = run;
  const palette = paletteAt(run.course, 0);
  const landscape = createLandscape(run);
  const pieces = createSetPieces();
  const aim = createCamera(ground);
  const riders = run.field
    .map((entity, index) => ({
      entity,
      paint: entity === followed ? PLAYER_PAINT : paintWith(rivalColour(index)),
      animation: createAnimation(run, entity),
      effects: createEffects(run, entity, palette),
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
  const landingOf = (entity: number): Touchdown | undefined =>
    stores.Airborne.on[entity] === 1 ? predictTouchdown(stores, entity, ground) : undefined;

  return {
    root: new Container({ children: [landscape.back, world, landscape.front] }),
    onEvent(event): void {
      const rider = riders.find(({ entity }) => entity === event.entity);
      rider?.animation.onEvent(event);
      rider?.effects.onEvent(event);
      if (event.entity !== followed) return;
      if (event.type === "crash") shake.jolt(9);
      if (event.type === "land" && event.turns > 0) shake.jolt(3);
    },
    draw(frame: Frame): Box[] {
      const { width, height, seconds } = frame;
      const placement = frame.placementOf(followed);
      const landing = landingOf(followed);
      const camera = aim(frame, { ...placement, speed: bmxSpeed(stores, followed), landing });
      const jolt = shake.offset(frame);

      world.scale.set(camera.zoom, -camera.zoom);
      world.position.set(
        width / 2 - camera.x * camera.zoom + jolt.x,
        height / 2 + camera.y * camera.zoom + jolt.y,
      );

      const reach = width / 2 / camera.zoom;
      pieces.draw({
        ...run,
        left: camera.x - reach,
        right: camera.x + reach,
        zoom: camera.zoom,
        time: frame.time,
      });

      const size = camera.figureSize;
      const bodies: Point[] = [];
      redraw(air, () => {
        for (const { entity, paint, animation, effects, batch } of riders) {
          const isFollowed = entity === followed;
          const touchdown = isFollowed ? landing : landingOf(entity);
          const figure = animation.pose(frame.placementOf(entity), touchdown, seconds, size);
          effects.update(figure, seconds);
          effects.draw(air, placement, isFollowed && !frame.behindMenu ? landing : undefined, size);
          showFigure(batch, figure, paint);
          if (isFollowed) bodies.push(figure.bike, figure.rider);
        }
      }).mesh.position.copyFrom(placement);
      showFigure(ghost, frame.ghost && ghostFigure(ground, frame.ghost.placement, size), GHOST_PAINT);

      const onScreen = ({ x, y }: Point): Point => ({
        x: world.x + x * camera.zoom,
        y: world.y - y * camera.zoom,
      });
      const around = (point: Point, reach: number): Box =>
        boxAround([onScreen(point)], reach * size * camera.zoom);
      const subjects = bodies.map((body) => around(body, REACH.body));
      if (landing) subjects.push(around(landing, REACH.mark));
      const flag = run.course.checkpoints?.[stores.Race.checkpoints[followed]];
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
