import type { Replay, Run } from "hangtime/modes";
import { createClock, ticksDue } from "hangtime/sim";
import { clamp } from "hangtime/vehicles";
import type { Display } from "../../session/display.ts";
import { matchOf } from "../../session/match.ts";
import { present } from "../../session/presenter.ts";
import { forgetLink } from "../../shell/address.ts";
import { type App, showCard, startActivity } from "../../shell/app.ts";
import { showShare } from "../../widgets/share.ts";
import { startRide } from "../ride/ride.ts";
import { showTitle } from "../title.ts";
import { createTransport, type Playback } from "./transport.ts";

/** A replay, and how to move through it. */
export interface Reel {
  replay: Replay;
  /** How far it can be trusted. */
  note: string;
  /** It holds the player's poses, and nobody else's. */
  isPosed?: boolean;
  playTick(show: Display): void;
  goTo(run: Run, tick: number): void;
}

/** With `openAt`, it opens paused on that tick. `close` is the way back to the card that it was opened from. */
export function startViewer(
  app: App,
  reel: Reel,
  { openAt, close }: { openAt?: number; close?: () => void } = {},
): void {
  const { replay } = reel;
  const match = matchOf(app, replay);
  const setup = (reel.isPosed && match.view.alone?.(replay.setup)) || replay.setup;
  const show = present(app, { ...match, setup });
  const { run } = show;
  const clock = createClock();
  const length = replay.result.ticks;

  const playback: Playback = {
    playing: openAt === undefined,
    speed: 1,
    tick: () => run.tick,
    goTo(tick: number): void {
      const target = clamp(tick, 0, length);
      // One tick on keeps its dust and its sounds.
      if (target === run.tick + 1) reel.playTick(show);
      else {
        const isNear = Math.abs(target - run.tick) <= 1;
        reel.goTo(run, target);
        show.cut(isNear);
      }
    },
  };
  const transport = createTransport(match, reel, playback, {
    race: () => startRide(app, { ...match, rival: replay }),
    share: () => showShare(app, replay),
    close: close ?? app.activity?.comeBack ?? (() => showTitle(app, match.view)),
  });
  playback.goTo(openAt ?? 0);

  startActivity(app, {
    element: show.hud.element,
    frame(seconds: number): void {
      const passing = playback.playing ? seconds * playback.speed : 0;
      for (let due = ticksDue(clock, passing); due > 0 && run.tick < length; due--) reel.playTick(show);
      if (run.tick === length) playback.playing = false;
      transport.update();
      show.draw(passing, playback.playing ? clock.blend : 1);
    },
    interrupt(): void {
      playback.playing = false;
      show.draw(0, 1);
    },
    destroy(): void {
      show.destroy();
      forgetLink();
    },
  });
  showCard(app, transport.card);
}
