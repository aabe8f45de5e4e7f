// Bundled, and run in each engine. It uses nothing but the language, since JavaScriptCore's shell has no more.
import {
  advance,
  isFinished,
  MODES,
  type Mode,
  readLink,
  recordReplay,
  solve,
  toCommand,
  writeLink,
} from "hangtime/modes";
import { createRandom, hash, hashText, randomBetween } from "hangtime/sim";

const TICKS_A_MODE = 1_000_000;
const LONGEST_RUN = 20_000;

/** A line for each run, which must be the same everywhere. `links` are runs that Node recorded. */
export function probe(links: string[]): string[] {
  const replayed = links.map((link) => {
    const replay = recordReplay(readLink(link));
    return `${replay.courseId} recorded ${replay.result.hash} ${hashText(writeLink(replay))}`;
  });
  return [...replayed, ...MODES.flatMap(generatedRuns), ...MODES.map(solved)];
}

/** Generated courses, ridden by the autopilot with bursts of random input. */
function generatedRuns(mode: Mode): string[] {
  const lines: string[] = [];
  let ticks = 0;
  for (let seed = 0; ticks < TICKS_A_MODE; seed++) {
    const course = mode.generate(seed);
    const run = mode.create({ course });
    const autopilot = mode.autopilot(run);
    const random = createRandom(seed);
    const axis = (): number => randomBetween(random, -1, 1);
    let burst: number | undefined;
    while (!isFinished(run) && run.tick < LONGEST_RUN) {
      if (run.tick % 30 === 0) {
        const input = {
          throttle: axis(),
          steer: axis(),
          lean: axis(),
          hop: axis() > 0.8,
          drift: axis() > 0,
          boost: axis() > 0,
        };
        burst = axis() > 0.6 ? toCommand(input) : undefined;
      }
      advance(run, burst ?? autopilot());
    }
    ticks += run.tick;
    lines.push(`${mode.id} seed ${seed} ${hashText(JSON.stringify(course))} ${run.tick} ${hash(run)}`);
  }
  return [...lines, `${mode.id} ticks ${ticks}`];
}

function solved(mode: Mode): string {
  const { replay } = solve(
    { mode, setup: { course: mode.courses[1].course } },
    { budget: mode.search.budget / 8 },
  );
  return `${mode.id} solved ${replay?.result.hash}`;
}
