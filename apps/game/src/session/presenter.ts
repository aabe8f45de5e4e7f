import { type Command, isFinished, placementOnTrack, type Replay } from "hangtime/modes";
import { CHECKPOINT_CHIME, FINISH_CHIME } from "../audio/chimes.ts";
import { createHud, type Hud } from "../hud/hud.ts";
import type { App } from "../shell/app.ts";
import { formatGap, formatTime } from "../widgets/format.ts";
import { createDisplay, type Display } from "./display.ts";
import type { Match } from "./match.ts";

/** A show with its instruments and its sound: all that a player sees and hears of a run. */
export interface Presenter extends Display {
  readonly hud: Hud;
  /** A run to ride alongside. It is only a track of poses, so neither run can touch the other. */
  ghost?: Replay;
}

export function present(app: App, { view, setup }: Match): Presenter {
  const run = view.mode.create(setup);
  const show = createDisplay(app.stage, view, run);
  const hud = createHud(view, run, run.player);
  const channel = app.speaker.open();
  const soundtrack = view.createSoundtrack(run, run.player, channel);

  function passCheckpoint(index: number): void {
    channel.play(...CHECKPOINT_CHIME);
    const theirs = presenter.ghost?.splits.find(([checkpoint]) => checkpoint === index)?.[1];
    if (theirs === undefined) hud.split(formatTime(run.tick), "plain");
    else hud.split(formatGap(run.tick - theirs), run.tick > theirs ? "bad" : "good");
  }

  const presenter: Presenter = {
    ...show,
    hud,
    tick(command: Command): void {
      const isOver = isFinished(run);
      show.tick(command);
      // The autopilot's roll-out, behind the results, is seen and not heard.
      if (isOver) return;
      for (const event of run.events) {
        if (event.entity !== run.player) continue;
        if (event.type === "checkpoint" && "index" in event) passCheckpoint(event.index);
        if (event.type === "finish") channel.play(...FINISH_CHIME);
        soundtrack.onEvent(event);
        hud.call(view.callout(event, run, run.player));
      }
    },
    cut(gently): void {
      show.cut(gently);
      hud.clear();
    },
    draw(seconds, blend, extras): void {
      if (seconds > 0 && !extras?.behindMenu) soundtrack.update();
      else channel.hush();
      hud.update(seconds);
      const { ghost } = presenter;
      const tick = run.tick - 1 + blend;
      const isOut = ghost && tick > 0 && tick < ghost.track.ticks;
      show.draw(seconds, blend, {
        ...extras,
        ghost: isOut ? { placement: placementOnTrack(ghost.track, tick), setup: ghost.setup } : undefined,
      });
    },
    destroy(): void {
      channel.close();
      show.destroy();
    },
  };
  return presenter;
}
