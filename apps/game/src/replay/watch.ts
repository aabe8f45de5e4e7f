import {
  advance,
  type Claim,
  createRecorder,
  driveTick,
  enactTrack,
  findDeparture,
  type Replay,
  RULES,
  whyUnchecked,
} from "hangtime/modes";
import { createTimeline, recordTick, seek, type Timeline } from "hangtime/sim";
import { type App, closeCard, showCard } from "../app.ts";
import { outingOf } from "../outing.ts";
import { startRide } from "../ride.ts";
import { h } from "../ui/dom.ts";
import { showMessage, stepAside } from "../ui/message.ts";
import { panel } from "../ui/widgets.ts";
import { type Reel, startViewer } from "./viewer.ts";

/** The longest that the page is kept busy at a time (ms). */
const SLICE = 120;

/** Opens a run in the viewer. It is simulated first, so the time shown is never just the sender's claim. */
export async function watch(app: App, claim: (Claim | Replay) & { tick?: number }): Promise<void> {
  if (claim.rules !== RULES) return watchFromOtherRules(app, claim);
  const simulated = await simulate(app, claim);
  if (!simulated) return;
  const { replay, timeline } = simulated;
  const departure = findDeparture(claim, replay);
  const reel: Reel = {
    replay,
    note: departure
      ? "Does not match its record: this is what its inputs really do"
      : replay.practice
        ? "Checked. Practice run"
        : "Checked",
    playTick: (show) => show.tick(replay.commands[show.run.tick]),
    goTo: (run, tick) => seek(timeline, run, tick, advance),
  };
  startViewer(app, reel, claim.tick);
}

/** There is no old physics to run, so a file plays from its track of poses, and a link has only its course. */
function watchFromOtherRules(app: App, claim: Claim | Replay): void {
  if (!("track" in claim)) {
    startRide(app, outingOf(app, claim));
    showMessage(
      app,
      "Course only",
      `Sorry: ${whyUnchecked(claim)}. Its course is ready to ride. The run's replay file would still play.`,
      () => closeCard(app),
    );
    return;
  }
  const goTo: Reel["goTo"] = (run, tick) => enactTrack(claim.mode, run, claim.track, tick);
  startViewer(app, {
    replay: claim,
    note: `From other physics (rules ${claim.rules}). Shown as recorded, not checked`,
    playTick: (show) => show.move(() => goTo(show.run, show.run.tick + 1)),
    goTo,
  });
}

/** Works in slices, with a progress bar if there is more than one. Undefined if the player backs out. */
async function simulate(app: App, claim: Claim): Promise<{ replay: Replay; timeline: Timeline } | undefined> {
  const run = claim.mode.create(claim.setup);
  const timeline = createTimeline(run);
  const recorder = createRecorder(claim, run);
  const driver = (): number | undefined => claim.commands[run.tick];
  const bar = h("progress", { max: claim.commands.length, "aria-label": "Progress" });
  let due = performance.now() + SLICE;
  for (let command = driveTick(run, driver); command !== undefined; command = driveTick(run, driver)) {
    recordTick(timeline, run, command);
    recorder.afterTick(command);
    if (run.tick % 1024 !== 0 || performance.now() < due) continue;
    if (!bar.isConnected) {
      const back = stepAside(app);
      showCard(app, { element: panel("Checking the run", { kind: "centred", back }, bar), back });
    }
    bar.value = run.tick;
    await new Promise((resolve) => setTimeout(resolve));
    if (!bar.isConnected) return undefined;
    due = performance.now() + SLICE;
  }
  return { replay: { ...recorder.finish(), practice: claim.practice }, timeline };
}
