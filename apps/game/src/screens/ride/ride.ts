import { type Claim, digest, elapsedTicks, isFinished } from "hangtime/modes";
import { recordedCommands, TICKS_PER_SECOND } from "hangtime/sim";
import { createHintPacer } from "../../hud/pacing.ts";
import { handBack, isDriving, isOrdering, takeCommand } from "../../input/controls.ts";
import type { ControlScheme, Order } from "../../input/scheme.ts";
import { teaches } from "../../session/courses.ts";
import { cupProgress, cupRoute, nextInCup, raceInCup } from "../../session/cup.ts";
import { courseName, courseOrigin, dotted, whyNotStock } from "../../session/describe.ts";
import type { Ghost } from "../../session/ghost.ts";
import { type Match, matchFor, schemeOf } from "../../session/match.ts";
import { createPresenter } from "../../session/presenter.ts";
import { difficultyOf, isRace } from "../../session/race.ts";
import { createSession, playFor, rewindFor, seekTo } from "../../session/session.ts";
import { type App, closeCard, setActivity, setScreenCard, showCard } from "../../shell/app.ts";
import { guardCard } from "../../shell/dispatch.ts";
import type { RideRoute, Route } from "../../shell/route.ts";
import { closeScreen, replaceScreen } from "../../shell/router.ts";
import { type Marks, marksAt } from "../../storage/marks.ts";
import { h, setText } from "../../widgets/dom.ts";
import { formatTime } from "../../widgets/format.ts";
import { button } from "../../widgets/widgets.ts";
import { createCountdown } from "./countdown.ts";
import { createFinishes } from "./finishes.ts";
import { pauseCard } from "./pause.ts";
import { finishRace, type RaceFinish } from "./race-finish.ts";
import { raceResultsCard } from "./race-results.ts";
import { withGhost } from "./raced.ts";
import { type Finish, resultsCard } from "./results.ts";

/** How long the vehicle rolls on past the line before the results come up, and before it stops. */
const RESULTS_AFTER_TICKS = 0.6 * TICKS_PER_SECOND;
const ROLL_OUT_TICKS = 60 * TICKS_PER_SECOND;
const REWIND_SPEED = 2;

export function openRide(app: App, route: RideRoute): void | Promise<void> {
  if (route.cup === undefined)
    return withGhost(app, route, (ghost) => startRide(app, matchFor(app, route, ghost)));
  const named = matchFor(app, route);
  const progress = cupProgress(app, named.view, route.cup, difficultyOf(named));
  const next = nextInCup(app, progress, route.choices);
  // After a reload, the address may name a race that has been run.
  if (next.courseId === named.courseId) startRide(app, next);
  else replaceScreen(app, cupRoute(progress));
}

/** The editor hands over its course. After a reload there is none, and the editor opens. */
export function openTestRide(app: App, _route: Route, match?: Match): void {
  if (match) startRide(app, match);
  else closeScreen(app, { screen: "editor" });
}

/** The player's go at a course, and their retries. Their first press starts the clock or, in a race, the countdown. */
function startRide(app: App, match: Match): void {
  const { view, setup, courseId, test } = match;
  const { controls } = app;
  const run = view.mode.create(setup);
  const [vehicle] = run.seats;
  const autopilot = view.mode.autopilot(run);
  let scheme = schemeOf(app, view, setup.course);
  const source = (): number => (isFinished(run) ? autopilot() : takeCommand(controls, scheme, run.tick));
  const session = createSession(run, [source], ROLL_OUT_TICKS);
  const presenter = createPresenter(app, view, session);
  const { hud } = presenter;
  const isLesson = teaches(match);
  const pace = createHintPacer();
  const finishes = createFinishes(app, match);
  const name = dotted(courseName(match), courseOrigin(match), raceInCup(match));
  const countdown = isRace(match) ? createCountdown(app, hud) : undefined;
  const warning = whyNotStock(match);
  let practice = false;
  let results: Finish | undefined;
  let race: RaceFinish | undefined;

  function retry(): void {
    // In a cup, a result stands.
    if (match.cup && race?.counts) return;
    race = undefined;
    countdown?.reset();
    seekTo(session, 0);
    session.clock.blend = 0;
    practice = false;
    finishes.restart();
    closeCard(app);
    setScreenCard(app, undefined);
    handBack(controls);
  }

  /** The run as far as it has got, which is never past the line. Nothing is simulated again, however long it is. */
  function soFar(): [Claim, Marks] {
    const { mode } = view;
    const commands = recordedCommands(session.timeline).subarray(0, run.tick);
    const result = { ticks: run.tick, finished: isFinished(run), hash: digest(run) };
    const claim = { mode, courseId, setup, rules: mode.rules, commands, result };
    return [{ ...claim, practice: practice || undefined }, marksAt(mode, run)];
  }

  /** Whether it put the card up. */
  function pause(): boolean {
    if (app.card || isFinished(run)) return false;
    showCard(app, pauseCard(app, match, { retry, soFar }));
    return true;
  }

  function finish(): void {
    const [claim, marks] = soFar();
    const laps = presenter.laps.map(({ lap, ticks }): [string, string] => [`Lap ${lap}`, formatTime(ticks)]);
    const tally = [...laps, ...view.results(run, vehicle)];
    results = { tally, run: claim, marks, retry, ...finishes.add(claim, marks) };
    if (countdown) race = finishRace(app, match, run, claim);
  }

  session.observers.add({
    onTick(): void {
      // A hint may be about one tick alone, such as a hop that was refused.
      advice();
      if (!isFinished(run)) return;
      if (run.tick === elapsedTicks(run)) finish();
      race?.rideOn();
      if (!results || run.tick !== elapsedTicks(run) + RESULTS_AFTER_TICKS) return;
      setScreenCard(
        app,
        race ? raceResultsCard(app, match, results, race) : resultsCard(app, match, results),
      );
      guardCard(app);
    },
  });

  function motion(): "still" | "counting" | "on" | "back" {
    if (isFinished(run)) return run.tick < elapsedTicks(run) + ROLL_OUT_TICKS ? "on" : "still";
    if (app.card) return "still";
    if (isOrdering(controls, scheme, "rewind")) return "back";
    if (run.tick > 0 || countdown?.isOver()) return "on";
    if (!(countdown?.hasBegun() || isDriving(controls, scheme))) return "still";
    return countdown ? "counting" : "on";
  }

  function advice(): string | undefined {
    if (app.card || isFinished(run)) return undefined;
    if (run.tick === 0 && countdown?.hasBegun()) return view.racing?.startHint(setup);
    const prompt = (controls.inHand === "touch" && view.touchPrompt) || view.prompt;
    const lesson = isLesson ? view.coach(run, vehicle) : undefined;
    return pace(run.tick === 0 ? prompt : (view.rescue?.(run, vehicle) ?? lesson), run.tick);
  }

  function tagFor(ghost: Ghost | undefined): string {
    const line = practice ? "Practice: sets no record" : (ghost?.label ?? name);
    if (warning) return `${line}\n${warning}`;
    return dotted(line, !practice && ghost?.isStock === false && "Not stock");
  }

  const leave = (): void => closeScreen(app);
  const leaveControl = h("kbd");
  if (test) hud.element.append(button([leaveControl, "Editor"], leave, { class: "home" }));
  app.recent = match;
  setActivity(app, {
    element: hud.element,
    scheme: (): ControlScheme => scheme,
    frame(seconds: number): void {
      scheme = schemeOf(app, view, setup.course);
      const way = motion();
      const isWaiting = way === "still" || way === "counting";
      const passing = isWaiting ? 0 : seconds;
      if (way === "counting") countdown?.pass(seconds);
      else if (way !== "on" && run.tick === 0) countdown?.reset();
      // Taps wait for a tick. On the start line, two that cancel out would mask every later press.
      if (isWaiting && !app.card) takeCommand(controls, scheme, run.tick);
      if (way === "back") {
        rewindFor(session, passing, REWIND_SPEED);
        // All the way back is a fresh start.
        practice = run.tick > 0;
        if (!practice) countdown?.reset();
      } else playFor(session, passing);
      presenter.ghost = finishes.ghost();
      hud.tag(tagFor(presenter.ghost));
      hud.advise(advice(), scheme, controls);
      if (test) setText(leaveControl, test.controlName());
      hud.element.classList.toggle("rewinding", way === "back");
      presenter.draw(passing, { behindMenu: isFinished(run) });
    },
    obey(order: Order): void {
      if (order === "restart") retry();
      if (order === "pause" && !pause()) closeCard(app);
    },
    onPress(_device, id): void {
      if (test?.bindings.includes(id)) leave();
    },
    interrupt(): void {
      if (pause()) guardCard(app);
      // A hidden tab gets no more frames, and would go on humming.
      presenter.draw(0, { behindMenu: isFinished(run) });
    },
    destroy(): void {
      race?.settle();
      finishes.destroy();
      presenter.destroy();
    },
  });
  setScreenCard(app, undefined);
}
