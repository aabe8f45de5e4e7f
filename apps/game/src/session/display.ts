import { advance, type Command, type Run } from "hangtime/modes";
import { TICK_SECONDS } from "hangtime/sim";
import { lerp, wrapAngle } from "hangtime/vehicles";
import type { Frame, ModeView, Placement } from "../modes/view.ts";
import type { Stage } from "../render/stage.ts";

/** A run on screen. Whoever holds it decides when it ticks, and with what. */
export interface Display {
  readonly view: ModeView;
  readonly run: Run;
  tick(command: Command): void;
  /** A tick in which `change` poses the run, and no physics does. */
  move(change: () => void): void;
  /** Call after the run has jumped, so that nothing is blended across the gap. `gently`, the camera follows. */
  cut(gently?: boolean): void;
  /** `blend` is how far the picture is from the tick before the last (0) to the last (1). */
  draw(seconds: number, blend: number, extras?: Partial<Pick<Frame, "behindMenu" | "ghost">>): void;
  destroy(): void;
}

const FIELDS = ["x", "y", "z", "heading", "pitch", "roll"] as const;

export function createDisplay(stage: Stage, view: ModeView, run: Run): Display {
  const scene = view.createScene(run, run.player);
  const reducedMotion = matchMedia("(prefers-reduced-motion: reduce)");
  const now = run.stores.Transform;
  const before = structuredClone(now);
  let wasCut = true;
  let upright = false;

  function remember(): void {
    for (const field of FIELDS) before[field].set(now[field]);
  }

  function cut(gently = false): void {
    remember();
    wasCut ||= !gently;
  }

  function placementOf(entity: number, blend: number): Placement {
    const along = (field: keyof Placement): number => lerp(before[field][entity], now[field][entity], blend);
    // The short way round: a landing takes whole turns off the angle.
    const round = (field: keyof Placement): number =>
      now[field][entity] - (1 - blend) * wrapAngle(now[field][entity] - before[field][entity]);
    return {
      x: along("x"),
      y: along("y"),
      z: along("z"),
      heading: round("heading"),
      pitch: round("pitch"),
      roll: round("roll"),
    };
  }

  return {
    view,
    run,
    tick(command: Command): void {
      remember();
      advance(run, command);
      for (const event of run.events) {
        scene.onEvent(event);
        if (event.type === "return" && event.entity === run.player) cut();
      }
    },
    move(change: () => void): void {
      remember();
      change();
    },
    cut,
    draw(seconds, blend, extras): void {
      // A camera eases in game time, so on the start line it would keep the framing of the other way up.
      wasCut ||= upright !== stage.height > stage.width;
      upright = stage.height > stage.width;
      scene.draw({
        width: stage.width,
        height: stage.height,
        seconds: wasCut ? Infinity : seconds,
        time: Math.max(0, run.tick - 1 + blend) * TICK_SECONDS,
        reducedMotion: reducedMotion.matches,
        behindMenu: false,
        placementOf: (entity) => placementOf(entity, blend),
        ...extras,
      });
      wasCut = false;
      stage.render(scene.root, seconds > 0);
    },
    destroy: () => scene.root.destroy({ children: true }),
  };
}
