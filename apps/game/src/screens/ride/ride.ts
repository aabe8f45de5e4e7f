import { advance, elapsedTicks, isFinished, LIMITS, type Replay, RULES, recordReplay } from "hangtime/modes";
import {
  createClock,
  createTimeline,
  recordedCommands,
  recordTick,
  seek,
  TICKS_PER_SECOND,
  ticksDue,
} from "hangtime/sim";
import { createTutor } from "../../hud/tutor.ts";
import { isDriving, isOrdering, takeCommand } from "../../input/controls.ts";
import type { ControlScheme, Order } from "../../input/scheme.ts";
import { courseName, type Match, schemeOf } from "../../session/match.ts";
import { present } from "../../session/presenter.ts";
import { type App, closeCard, showCard, startActivity } from "../../shell/app.ts";
import { solveMatch } from "../../solver/jobs.ts";
import { bestRun, offerRun } from "../../storage/runs.ts";
import { h, setText } from "../../widgets/dom.ts";
import { formatTime } from "../../widgets/format.ts";
import { button } from "../../widgets/widgets.ts";
import { pauseCard } from "./pause.ts";
import { type Finish, showResults } from "./results.ts";

/** How long the vehicle rolls on past the line before the results come up, and before it stops. */
const RESULTS_AFTER_TICKS = 0.6 * TICKS_PER_SECOND;
const ROLL_OUT_TICKS = 60 * TICKS_PER_SECOND;
const REWIND_SPEED = 2;

/** The player's go at a course, and their retries. The clock starts with their first press. */
export function startRide(app: App, match: Match): void {
  const { view, setup, courseId, home } = match;
  const { controls, saves } = app;
  const show = present(app, match);
  const { run, hud } = show;
  const timeline = createTimeline(run);
  const autopilot = view.mode.autopilot(run);
  const teaches = courseId === view.mode.courses[0].id;
  const tutor = createTutor();
  const clock = createClock();
  let best = bestRun(saves.store, match);
  let practice = false;
  let results: Finish | undefined;

  // So that the medals are known by the finish.
  if (!home) void solveMatch(app, match);

  function retry(): void {
    seek(timeline, run, 0, advance);
    clock.blend = 0;
    practice = false;
    show.cut();
    closeCard(app);
  }

  /** The run as far as it has got. */
  function replaySoFar(): Replay {
    const commands = recordedCommands(timeline).subarray(0, elapsedTicks(run));
    return {
      ...recordReplay({ mode: view.mode, courseId, setup, commands }),
      practice: practice || undefined,
    };
  }

  function pause(): void {
    if (!app.card && !isFinished(run)) showCard(app, pauseCard(app, match, { retry, replaySoFar }));
  }

  /** Saved on the line, since a retry may come before the results do. */
  function finish(): void {
    const replay = replaySoFar();
    results = { tally: view.results(run, run.player), replay, best, retry };
    if (home) home.onFinish(replay);
    else void offerRun(saves.store, match, replay);
    best = bestRun(saves.store, match);
  }

  function tick(scheme: ControlScheme): void {
    if (isFinished(run)) {
      show.tick(autopilot());
      if (results && run.tick === elapsedTicks(run) + RESULTS_AFTER_TICKS) showResults(app, match, results);
      return;
    }
    const command = takeCommand(controls, scheme, run.tick);
    show.tick(command);
    recordTick(timeline, run, command);
    if (isFinished(run)) finish();
  }

  function rewind(ticks: number): void {
    seek(timeline, run, run.tick - REWIND_SPEED * ticks, advance);
    // All the way back is a fresh start.
    practice = run.tick > 0;
    show.cut(true);
  }

  function motion(scheme: ControlScheme): "still" | "on" | "back" {
    if (isFinished(run)) return run.tick < elapsedTicks(run) + ROLL_OUT_TICKS ? "on" : "still";
    if (app.card) return "still";
    if (isOrdering(controls, scheme, "rewind")) return "back";
    if (run.tick >= LIMITS.ticks) return "still";
    return run.tick > 0 || isDriving(controls, scheme) ? "on" : "still";
  }

  function advice(): string | undefined {
    if (app.card || isFinished(run)) return undefined;
    const prompt = (controls.inHand === "touch" && view.touchPrompt) || view.prompt;
    const lesson = teaches ? view.coach(run, run.player) : undefined;
    return tutor(run.tick === 0 ? prompt : (view.rescue?.(run, run.player) ?? lesson), run.tick);
  }

  const homeControl = h("kbd");
  if (home) hud.element.append(button([homeControl, home.label], home.open, { class: "home" }));
  startActivity(app, {
    element: hud.element,
    scheme: () => (isFinished(run) && app.card ? undefined : schemeOf(app, view)),
    frame(seconds: number): void {
      const scheme = schemeOf(app, view);
      const way = motion(scheme);
      const passing = way === "still" ? 0 : seconds;
      const due = ticksDue(clock, passing);
      if (way === "back") rewind(due);
      else for (let i = 0; i < due; i++) tick(scheme);
      show.ghost = match.rival ?? (saves.settings.ghost ? best : undefined);
      hud.tag(
        practice ? "Practice: sets no record" : show.ghost ? describeGhost(show.ghost) : courseName(match),
      );
      hud.advise(advice(), scheme, controls.inHand);
      if (home) setText(homeControl, home.controlName(controls.inHand));
      hud.element.classList.toggle("rewinding", way === "back");
      show.draw(passing, clock.blend, { behindMenu: isFinished(run) });
    },
    obey(order: Order): void {
      if (order === "restart") retry();
      if (order === "pause") app.card ? app.card.back?.() : pause();
    },
    comeBack: home?.open,
    onPress(_device, id): void {
      if (home?.bindings.includes(id)) home.open();
    },
    interrupt(): void {
      pause();
      // A hidden tab gets no more frames, and would go on humming.
      show.draw(0, clock.blend);
    },
    destroy: show.destroy,
  });
}

function describeGhost({ result, rules }: Replay): string {
  return `Ghost${result.finished ? ` ${formatTime(result.ticks)}` : ""}${rules === RULES ? "" : ", from another version"}`;
}
