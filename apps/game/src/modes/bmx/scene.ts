import type { BmxRun } from "hangtime/modes";
import { bmxSpeed, predictTouchdown } from "hangtime/vehicles";
import { Container } from "pixi.js";
import { type Batch, createBatch, redraw } from "../../render/batch.ts";
import { createShake } from "../../render/shake.ts";
import type { Point } from "../../render/shapes.ts";
import type { Frame, Scene } from "../view.ts";
import { createAnimation, ghostFigure } from "./animation.ts";
import { createBackdrop } from "./backdrop.ts";
import { drawFigure, type Figure, GHOST_PAINT, type Paint, PLAYER_PAINT } from "./bike.ts";
import { createCamera } from "./camera.ts";
import { createEffects } from "./effects.ts";
import { PALETTES } from "./palette.ts";
import { createTerrain } from "./terrain.ts";

export function createBmxScene(run: BmxRun, followed: number): Scene<BmxRun> {
  const { stores, ground } = run;
  const palette = PALETTES[run.course.light ?? "dusk"];
  const backdrop = createBackdrop(palette);
  const terrain = createTerrain(run, palette);
  const aim = createCamera(ground);
  const animation = createAnimation(run, followed);
  const effects = createEffects(run, followed, palette);
  const [ghost, air, rider] = [createBatch(), createBatch(), createBatch()];
  const world = new Container({ children: [terrain.root, ghost.mesh, air.mesh, rider.mesh] });
  ghost.mesh.alpha = 0.5;
  // All its shapes are at one depth, so the test paints each pixel once and overlaps do not show.
  ghost.mesh.state.depthTest = true;
  ghost.mesh.state.depthMask = true;
  const shake = createShake();

  return {
    root: new Container({ children: [backdrop.root, world] }),
    onEvent(event): void {
      animation.onEvent(event);
      effects.onEvent(event);
      if (event.type === "crash") shake.jolt(9);
      if (event.type === "land" && event.turns > 0) shake.jolt(3);
    },
    draw(frame: Frame): void {
      const { width, height, seconds } = frame;
      const placement = frame.placementOf(followed);
      const landing =
        stores.Airborne.on[followed] === 1 ? predictTouchdown(stores, followed, ground) : undefined;
      const camera = aim(frame, { ...placement, speed: bmxSpeed(stores, followed), landing });
      const jolt = shake.offset(frame);

      backdrop.draw(frame, camera);
      terrain.show(camera.x - width / 2 / camera.zoom, camera.x + width / 2 / camera.zoom);
      world.scale.set(camera.zoom, -camera.zoom);
      world.position.set(
        width / 2 - camera.x * camera.zoom + jolt.x,
        height / 2 + camera.y * camera.zoom + jolt.y,
      );

      const figure = animation.pose(placement, landing, seconds, camera.figureSize);
      effects.update(figure, seconds);
      redraw(air, (batch) =>
        effects.draw(batch, placement, frame.behindMenu ? undefined : landing, figure.size),
      ).mesh.position.copyFrom(placement);
      showFigure(rider, figure, PLAYER_PAINT);
      showFigure(ghost, frame.ghost && ghostFigure(ground, frame.ghost.placement, figure.size), GHOST_PAINT);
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
