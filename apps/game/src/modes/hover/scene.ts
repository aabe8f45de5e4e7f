import { type HoverRun, isFinished } from "hangtime/modes";
import { Container } from "pixi.js";
import { type Batch, createBatch, redraw } from "../../render/batch.ts";
import type { Box } from "../../render/box.ts";
import { boxOfCylinder, type Camera, horizonOf } from "../../render/perspective.ts";
import { createShake } from "../../render/shake.ts";
import type { Frame, Scene } from "../view.ts";
import { createBoundary } from "./boundary.ts";
import { createChase } from "./camera.ts";
import { drawNextGate, drawPointer } from "./guides.ts";
import { drawLandingMark } from "./landing-mark.ts";
import { PALETTES } from "./palette.ts";
import { createRacers } from "./racers.ts";
import { drawRain } from "./rain.ts";
import { createScenery } from "./scenery.ts";
import { createSeaPicture } from "./sea.ts";
import { createSky } from "./sky.ts";
import { createSpray } from "./spray.ts";
import { createSeaUniforms } from "./uniforms.ts";
import { createWakes } from "./wakes.ts";
import { drawUnderBike, type Water } from "./water.ts";

/** Another way to look at a run than from behind, with something drawn over it. */
export interface Inspection {
  aim(frame: Frame): Camera;
  annotate(batch: Batch, water: Water, frame: Frame): void;
}

/** A cylinder that holds a bike and its rider, and how far it reaches below their placement (m). */
const BIKE = { radius: 1.4, height: 1.9, below: 0.4 };

export function createHoverScene(run: HoverRun, followed: number, inspection?: Inspection): Scene<HoverRun> {
  const { waves = [], weather = "morning" } = run.course;
  const palette = PALETTES[weather];
  const seaUniforms = createSeaUniforms(waves, palette);
  const sky = createSky(palette);
  const sea = createSeaPicture(seaUniforms, waves, palette);
  const scenery = createScenery(run, seaUniforms, palette);
  const racers = createRacers(run, followed, seaUniforms);
  const boundary = createBoundary(run.circuit.bounds, seaUniforms);
  const wakes = createWakes(run, seaUniforms, palette);
  const spray = createSpray(run, followed, palette);
  const aim = inspection?.aim ?? createChase(run, followed);
  const [afloat, aloft] = [createBatch(), createBatch()];
  const shake = createShake();

  return {
    root: new Container({
      children: [
        sky.root,
        sea.mesh,
        wakes.mesh,
        afloat.mesh,
        scenery.root,
        boundary.root,
        racers.root,
        aloft.mesh,
      ],
    }),
    onEvent(event): void {
      spray.onEvent(event);
      if (event.entity !== followed) return;
      if (event.type === "bump") shake.jolt(Math.min(9, event.speed));
      if (event.type === "land") shake.jolt(Math.min(6, 5 * event.seconds * (1.4 - event.quality)));
    },
    draw(frame: Frame): Box[] {
      const { time, seconds } = frame;
      const jolt = shake.offset(frame);
      const camera = aim(frame);
      camera.centre.x += jolt.x;
      camera.centre.y += jolt.y;
      const water = { camera, sea: run.sea, time };
      const guided = !frame.behindMenu && !inspection && !isFinished(run);

      seaUniforms.aim(camera, time);
      sea.draw(camera, time, frame.width, sky.draw(camera));
      scenery.draw(camera);
      boundary.draw(camera);
      const field = racers.draw(frame, camera);
      wakes.draw(camera, field, seconds);
      const { placement } = field[run.field.indexOf(followed)];
      const guides: Box[] = [];
      redraw(afloat, () =>
        redraw(aloft, () => {
          for (const racer of field) drawUnderBike(afloat, water, run, racer, palette);
          spray.draw(aloft, frame, camera, field);
          if (!frame.reducedMotion) drawRain(aloft, frame, palette);
          inspection?.annotate(aloft, water, frame);
          if (!guided) return;
          guides.push(
            ...drawNextGate(afloat, run, followed, water),
            ...drawLandingMark({ afloat, aloft }, run, followed, water, placement),
            ...drawPointer(aloft, run, followed, water, frame),
          );
        }),
      );
      const bike = boxOfCylinder(
        camera,
        { ...placement, y: placement.y - BIKE.below },
        BIKE.radius,
        BIKE.height,
      );
      // The water ahead of the bike counts with it, up to the horizon.
      return bike ? [{ ...bike, top: Math.min(bike.top, horizonOf(camera)) }, ...guides] : guides;
    },
  };
}
