import { TICK_SECONDS } from "hangtime/sim";
import { lerp, wrapAngle } from "hangtime/vehicles";
import type { Frame, ModeView, Placement, Scene } from "../modes/view.ts";
import type { Box } from "../render/box.ts";
import type { Camera } from "../render/perspective.ts";
import type { Stage } from "../render/stage.ts";
import type { Observer, Session } from "./session.ts";

/** The picture of a session, following one seat. */
export interface Display {
  readonly is3d: boolean;
  /** Returns the parts of the picture that must stay in sight. */
  draw(seconds: number, options?: DrawOptions): Box[];
  destroy(): void;
}

export interface DrawOptions extends Partial<Pick<Frame, "behindMenu" | "ghost">> {
  /** How far the picture is from the tick before the last (0) to the last (1). The session's clock says, if left out. */
  blend?: number;
  director?: Director;
}

/** Chooses the camera for a 3D scene, in place of the scene's own. */
export type Director = (frame: Frame, followed: number, floorAt: Floor) => Camera;
export type Floor = NonNullable<Scene["floorAt"]>;

const FIELDS = ["x", "y", "z", "heading", "pitch", "roll"] as const;

export function createDisplay(
  stage: Stage,
  view: Pick<ModeView, "createScene">,
  session: Session,
  seat = 0,
): Display {
  const { run } = session;
  const followed = run.seats[seat];
  const scene = view.createScene(run, followed);
  const is3d = scene.floorAt !== undefined;
  const reducedMotion = matchMedia("(prefers-reduced-motion: reduce)");
  const now = run.stores.Transform;
  let [before, latest] = [structuredClone(now), structuredClone(now)];
  let wasCut = true;
  let upright = false;

  function remember(): void {
    [before, latest] = [latest, before];
    for (const field of FIELDS) latest[field].set(now[field]);
  }

  /** Nothing is blended across a jump. */
  function cut(gently: boolean): void {
    remember();
    remember();
    wasCut ||= !gently;
  }

  const observer: Observer = {
    onTick(): void {
      remember();
      for (const event of run.events) {
        scene.onEvent(event);
        if (event.type === "return" && event.entity === followed) cut(false);
      }
    },
    onJump: cut,
  };
  session.observers.add(observer);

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
    is3d,
    draw(seconds, { blend = session.clock.blend, behindMenu = false, ghost, director } = {}): Box[] {
      // A camera eases in game time, so on the start line it would keep the framing of the other way up.
      wasCut ||= upright !== stage.height > stage.width;
      upright = stage.height > stage.width;
      const frame: Frame = {
        width: stage.width,
        height: stage.height,
        seconds: wasCut ? Infinity : seconds,
        time: Math.max(0, run.tick - 1 + blend) * TICK_SECONDS,
        reducedMotion: reducedMotion.matches,
        behindMenu,
        placementOf: (entity) => placementOf(entity, blend),
        ghost,
        quality: stage.quality,
      };
      if (scene.floorAt) frame.camera = director?.(frame, followed, scene.floorAt);
      const subjects = scene.draw(frame);
      wasCut = false;
      stage.render(scene.root, { moving: seconds > 0, blooms: is3d });
      return subjects;
    },
    destroy(): void {
      session.observers.delete(observer);
      scene.root.destroy({ children: true });
    },
  };
}
