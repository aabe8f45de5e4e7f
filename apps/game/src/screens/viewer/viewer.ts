import { findDeparture, type Replay, RULES } from "hangtime/modes";
import { fillBackdrop } from "../../session/attract.ts";
import { viewOf } from "../../session/match.ts";
import { createPresenter } from "../../session/presenter.ts";
import {
  createSession,
  createTrackSession,
  playFor,
  playOneTick,
  type Session,
  seekTo,
} from "../../session/session.ts";
import { type App, setActivity, setScreenCard } from "../../shell/app.ts";
import { isRun, lookUp, type Recording } from "../../shell/references.ts";
import type { RouteTo } from "../../shell/route.ts";
import { closeScreen, goTo, replaceScreen } from "../../shell/router.ts";
import { simulate } from "../../shell/simulate.ts";
import { showShare } from "../../widgets/share.ts";
import { createTransport, type Playback } from "./transport.ts";

interface Viewing {
  replay: Replay;
  session: Session;
  /** How far it can be trusted. */
  note: string;
  /** It opens paused on this tick. */
  openAt?: number;
}

/** A run is simulated first, so the time shown is never just the sender's claim. */
export async function openViewer(app: App, route: RouteTo<"viewer">): Promise<void> {
  const claim = lookUp(app, route.run);
  if (!isRun(claim) || !(claim.rules === RULES || "track" in claim))
    return replaceScreen(app, { screen: "offer", course: route.run });
  const { mode, setup, tick: openAt } = claim;
  if (claim.rules !== RULES && "track" in claim) {
    const session = createTrackSession(mode.create(viewOf(mode).alone?.(setup) ?? setup), claim);
    const note = "From another version: shown as recorded, not verified";
    return startViewer(app, route, { replay: claim, session, note, openAt });
  }
  const run = mode.create(setup);
  const session = createSession(run, [() => claim.commands[run.tick]]);
  const done = simulate(app, claim, session, {
    ticks: claim.commands.length,
    onDone(actual): void {
      const replay = { ...actual, practice: claim.practice };
      startViewer(app, route, { replay, session, note: noteOn(claim, replay), openAt });
    },
    onCancel: () => closeScreen(app),
  });
  fillBackdrop(app);
  await done;
}

function noteOn(claim: Recording, actual: Replay): string {
  if (findDeparture(claim, actual)) return "Does not match its record: this is what its inputs really do";
  return claim.practice ? "Verified practice run" : "Verified";
}

function startViewer(app: App, route: RouteTo<"viewer">, { replay, session, note, openAt }: Viewing): void {
  const { run } = session;
  const view = viewOf(replay.mode);
  seekTo(session, openAt ?? 0);
  const presenter = createPresenter(app, view, session);
  const playback: Playback = {
    playing: openAt === undefined,
    speed: 1,
    tick: () => run.tick,
    goTo(tick: number): void {
      // One tick on keeps its dust and its sounds.
      if (tick === run.tick + 1) playOneTick(session);
      else seekTo(session, tick, Math.abs(tick - run.tick) <= 1);
    },
  };
  const transport = createTransport(view, replay, note, playback, {
    race: () => goTo(app, { screen: "ride", ghost: route.run }),
    share: () => showShare(app, replay),
    close: () => closeScreen(app),
  });
  app.recent = { mode: view.mode, view, setup: replay.setup, courseId: replay.courseId };
  setActivity(app, {
    element: presenter.hud.element,
    frame(seconds: number): void {
      const passing = playback.playing ? seconds * playback.speed : 0;
      playFor(session, passing);
      if (run.tick === replay.result.ticks) playback.playing = false;
      transport.update();
      presenter.draw(passing, playback.playing ? {} : { blend: 1 });
    },
    interrupt(): void {
      playback.playing = false;
      presenter.draw(0, { blend: 1 });
    },
    destroy: presenter.destroy,
  });
  setScreenCard(app, transport.card);
}
