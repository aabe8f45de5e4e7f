import type { Command } from "hangtime/modes";
import type { App } from "./app.ts";
import type { Outing } from "./outing.ts";
import { createShow, type Show } from "./show.ts";
import { CHECKPOINT_CHIME, FINISH_CHIME } from "./sound/chimes.ts";
import { createHud, type Hud } from "./ui/hud.ts";

/** A show with its instruments and its sound: all that a player sees and hears of a run. */
export interface Presentation extends Show {
  readonly hud: Hud;
}

export function present(app: App, { view, setup }: Outing): Presentation {
  const run = view.mode.create(setup);
  const show = createShow(app.stage, view, run);
  const hud = createHud(view, run);
  const channel = app.speaker.open();
  const soundtrack = view.createSoundtrack(run, channel);
  return {
    ...show,
    hud,
    tick(command: Command): void {
      show.tick(command);
      for (const event of run.events) {
        if (event.entity !== run.player) continue;
        if (event.type === "checkpoint") channel.play(...CHECKPOINT_CHIME);
        if (event.type === "finish") channel.play(...FINISH_CHIME);
        soundtrack.onEvent(event);
        hud.call(view.callout(event, run));
      }
    },
    cut(): void {
      show.cut();
      hud.clear();
    },
    draw(seconds, blend, extras): void {
      if (seconds > 0 && !app.card) soundtrack.update();
      else channel.hush();
      hud.update(seconds);
      show.draw(seconds, blend, extras);
    },
    destroy(): void {
      channel.close();
      show.destroy();
    },
  };
}
