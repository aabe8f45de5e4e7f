import { type HoverRun, isFinished } from "hangtime/modes";
import { Container } from "pixi.js";
import type { Lens } from "../../picture/lens.ts";
import { createShake } from "../../picture/shake.ts";
import { createSketch, redraw, type Sketch } from "../../picture/sketch.ts";
import type { Frame, Scene } from "../../view.ts";
import { createBoom } from "./boom.ts";
import { createChase } from "./camera.ts";
import { drawNextGate, drawPointer } from "./guides.ts";
import { createOptics } from "./optics.ts";
import { PALETTES } from "./palette.ts";
import { createRacers } from "./racers.ts";
import { drawRain } from "./rain.ts";
import { createScenery } from "./scenery.ts";
import { createSeaPicture } from "./sea.ts";
import { createSky } from "./sky.ts";
import { drawSplashdown } from "./splashdown.ts";
import { createSpray } from "./spray.ts";
import { createWakes } from "./wakes.ts";
import { drawUnderBike, type Water } from "./water.ts";

/** Another way to look at a run than from behind, with something drawn over it. */
export interface Inspection {
  aim(frame: Frame): Lens;
  annotate(sketch: Sketch, water: Water, frame: Frame): void;
}

export function createHoverScene(run: HoverRun, inspection?: Inspection): Scene<HoverRun> {
  const { waves = [], weather = "morning" } = run.course;
  const palette = PALETTES[weather];
  const optics = createOptics(waves, palette);
  const sky = createSky(palette);
  const sea = createSeaPicture(optics, waves, palette);
  const scenery = createScenery(run, optics, palette);
  const racers = createRacers(run, optics);
  const boom = createBoom(run.circuit.bounds, optics);
  const wakes = createWakes(run, optics, palette);
  const spray = createSpray(run, palette);
  const aim = inspection?.aim ?? createChase(run);
  const [afloat, aloft] = [createSketch(), createSketch()];
  const shake = createShake();

  return {
    root: new Container({
      children: [
        sky.root,
        sea.mesh,
        wakes.mesh,
        afloat.mesh,
        scenery.root,
        boom.root,
        racers.root,
        aloft.mesh,
      ],
    }),
    onEvent(event): void {
      spray.onEvent(event);
      if (event.entity !== run.player) return;
      if (event.type === "bump") shake.jolt(Math.min(9, event.speed));
      if (event.type === "land") shake.jolt(Math.min(6, 5 * event.seconds * (1.4 - event.quality)));
    },
    draw(frame: Frame): void {
      const { time, seconds } = frame;
      const jolt = shake.offset(frame);
      const lens = aim(frame);
      lens.centre.x += jolt.x;
      lens.centre.y += jolt.y;
      const water = { lens, sea: run.sea, time };
      const guided = !frame.behindMenu && !inspection && !isFinished(run);

      optics.aim(lens, time);
      sea.draw(lens, time, frame.width, sky.draw(lens));
      scenery.draw(lens);
      boom.draw(lens);
      const field = racers.draw(frame, lens);
      wakes.draw(lens, field, seconds);
      redraw(afloat, () =>
        redraw(aloft, () => {
          for (const racer of field) drawUnderBike(afloat, water, run, racer, palette);
          spray.draw(aloft, frame, lens, field);
          if (!frame.reducedMotion) drawRain(aloft, frame, palette);
          inspection?.annotate(aloft, water, frame);
          if (!guided) return;
          drawNextGate(afloat, run, water);
          drawSplashdown({ afloat, aloft }, run, water, field[0].placement);
          drawPointer(aloft, run, water, frame);
        }),
      );
    },
  };
}
