import {
  advance,
  type Claim,
  countTicks,
  createRecorder,
  type Driver,
  driverFor,
  driveTick,
  enactTrack,
  findDeparture,
  type Replay,
  RULES,
  type Run,
  type Scenario,
  whyUnchecked,
} from "hangtime/modes";
import { createTimeline, recordTick, seek, type Timeline } from "hangtime/sim";
import { matchOf } from "../../session/match.ts";
import { type App, closeCard, showCard } from "../../shell/app.ts";
import { h } from "../../widgets/dom.ts";
import { showMessage, stepAside } from "../../widgets/message.ts";
import { panel } from "../../widgets/widgets.ts";
import { startRide } from "../ride/ride.ts";
import { type Reel, startViewer } from "./viewer.ts";

interface Simulated {
  replay: Replay;
  timeline: Timeline;
}

/** The longest that the page is kept busy at a time (ms). */
const SLICE = 120;

/** Opens a run in the viewer. It is simulated first, so the time shown is never just the sender's claim. */
export async function watch(
  app: App,
  claim: (Claim | Replay) & { tick?: number },
  close?: () => void,
): Promise<void> {
  if (claim.rules !== RULES) return watchFromOtherRules(app, claim, close);
  const simulated = await simulate(
    app,
    claim,
    (run) => () => claim.commands[run.tick],
    claim.commands.length,
  );
  if (!simulated) return;
  const replay = { ...simulated.replay, practice: claim.practice };
  const departure = findDeparture(claim, replay);
  const note = departure
    ? "Does not match its record: this is what its inputs really do"
    : replay.practice
      ? "Verified practice run"
      : "Verified";
  startViewer(app, reelOf({ ...simulated, replay }, note), { openAt: claim.tick, close });
}

/** Plays a scenario through, and opens the result in the viewer. */
export async function watchScenario(app: App, scenario: Scenario): Promise<void> {
  const ticks = scenario.inputs === "autopilot" ? undefined : countTicks(scenario.inputs);
  const simulated = await simulate(app, scenario, (run) => driverFor(scenario, run), ticks);
  if (simulated) startViewer(app, reelOf(simulated, "Scenario"));
}

function reelOf({ replay, timeline }: Simulated, note: string): Reel {
  return {
    replay,
    note,
    playTick: (show) => show.tick(replay.commands[show.run.tick]),
    goTo: (run, tick) => seek(timeline, run, tick, advance),
  };
}

/** There is no old physics to run, so a file plays from its track of poses, and a link has only its course. */
function watchFromOtherRules(app: App, claim: Claim | Replay, close?: () => void): void {
  if (!("track" in claim)) {
    startRide(app, matchOf(app, claim));
    showMessage(
      app,
      "Course only",
      `Sorry: ${whyUnchecked(claim)}. Its course is ready to ride. The run's replay file would still play.`,
      () => closeCard(app),
    );
    return;
  }
  const goTo: Reel["goTo"] = (run, tick) => enactTrack(claim.mode, run, claim.track, tick);
  startViewer(
    app,
    {
      replay: claim,
      note: "From another version: shown as recorded, not verified",
      isPosed: true,
      playTick: (show) => show.move(() => goTo(show.run, show.run.tick + 1)),
      goTo,
    },
    { close },
  );
}

/** Works in slices, with a progress bar if there is more than one. Undefined if the player backs out. */
async function simulate(
  app: App,
  source: Omit<Scenario, "inputs">,
  driverOf: (run: Run) => Driver,
  ticks: number | undefined,
): Promise<Simulated | undefined> {
  const run = source.mode.create(source.setup);
  const timeline = createTimeline(run);
  const recorder = createRecorder(source, run);
  const driver = driverOf(run);
  const bar = h("progress", { max: ticks, "aria-label": "Progress" });
  let due = performance.now() + SLICE;
  for (let command = driveTick(run, driver); command !== undefined; command = driveTick(run, driver)) {
    recordTick(timeline, run, command);
    recorder.afterTick(command);
    if (run.tick % 1024 !== 0 || performance.now() < due) continue;
    if (!bar.isConnected) {
      const back = stepAside(app);
      showCard(app, { element: panel("Checking the run", { kind: "centred", back }, bar), back });
    }
    if (ticks) bar.value = run.tick;
    await new Promise((resolve) => setTimeout(resolve));
    if (!bar.isConnected) return undefined;
    due = performance.now() + SLICE;
  }
  return { replay: recorder.finish(), timeline };
}
