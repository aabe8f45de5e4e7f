import { createRandom, restore, type Snapshot, snapshot, TICKS_PER_SECOND } from "hangtime/sim";
import type { Command } from "../core/command.ts";
import { LIMITS } from "../core/limits.ts";
import type { Autopilot, Guide, Mode, Pose } from "../core/mode.ts";
import { isFinished } from "../core/play.ts";
import type { Run } from "../core/run.ts";
import { type Idea, randomNudge } from "./ideas.ts";
import { createHands, follow, type Hands, type Nudge } from "./line.ts";

/** A run to be solved, with what its mode knows about driving it. */
export interface Problem {
  mode: Mode;
  run: Run;
  autopilot: Autopilot;
  ideas: readonly Idea[];
  judge: Guide["judge"];
}

/** How hard one pass along the course looks. */
export interface Effort {
  /** Ticks between decisions. */
  stride: number;
  /** Nudges tried at each. With none, it follows the autopilot for as long as that goes well. */
  tries: number;
  /** How long a trial is followed before it is judged, and the tick past which none is of use. */
  horizon: number;
  deadline: number;
  /** The ticks that it may spend on getting past any one obstacle. */
  rescue: number;
}

/** The furthest that a search got, and what stopped it there. */
export interface Stuck extends Pick<Pose, "x" | "y" | "z"> {
  cause: "every line crashes" | "no line gets further" | "the run would pass the limit of ten hours";
}

export type Outcome = { commands: Command[] } | { stuck: Stuck };

/** A decision point, which the search can go back to. */
interface Fork {
  tick: number;
  state: Snapshot;
  pose: Pose;
  hands: Hands;
  /** Those chosen earlier that are still to come. */
  nudges: Nudge[];
  /** The most progress on the way here, and when and where it was made. */
  peak: { progress: number; tick: number; pose: Pose };
}

/** How long a line may go without getting any further. */
const PATIENCE = 15 * TICKS_PER_SECOND;
/** How many decisions it can go back over. */
const MOST_FORKS = 256;
/** Tries at each decision while it is in trouble. */
const RESCUE_TRIES = 12;

/**
 * Works along the course a stride at a time. At each fork it restores a snapshot, tries nudges to the
 * autopilot's line, follows each for the mode's horizon, and takes a stride of the most promising.
 * When that ends in a crash or a standstill it goes back, further each time, and looks harder.
 */
export function search(
  { mode, run, autopilot, ideas, judge }: Problem,
  effort: Effort,
  onProgress: (share: number) => void,
): Outcome {
  const random = createRandom(1);
  const progress = (): number => run.stores.Race.progress[run.player];
  const commands: Command[] = [];
  const start = mode.pose(run);
  const forks: Fork[] = [
    {
      tick: 0,
      state: snapshot(run),
      pose: start,
      hands: createHands(),
      nudges: [],
      peak: { progress: progress(), tick: 0, pose: start },
    },
  ];
  let trouble: { progress: number; stuck: Stuck; setbacks: number; spent: number } | undefined;

  function rate(fork: Fork, nudges: Nudge[]): number {
    restore(run, fork.state);
    const crashed = follow(
      run,
      { ...fork.hands },
      autopilot,
      nudges,
      Math.min(fork.tick + effort.horizon, effort.deadline),
    );
    if (trouble) trouble.spent += run.tick - fork.tick;
    if (crashed) return progress() - LIMITS.ticks;
    return isFinished(run) ? 2 * LIMITS.ticks - run.tick : judge(fork.pose);
  }

  function choose(fork: Fork, tries: number): Nudge[] {
    if (tries === 0) return fork.nudges;
    let best = { nudges: fork.nudges, rating: rate(fork, fork.nudges) };
    for (let i = 0; i < tries; i++) {
      const nudges = [
        ...best.nudges,
        randomNudge(ideas, random, fork.tick, effort.stride, trouble?.setbacks ?? 0),
      ];
      const rating = rate(fork, nudges);
      if (rating > best.rating) best = { nudges, rating };
    }
    return best.nudges;
  }

  for (;;) {
    const fork = forks[forks.length - 1];
    const nudges = choose(fork, trouble ? Math.max(effort.tries, RESCUE_TRIES) : effort.tries);
    const hands = { ...fork.hands };
    restore(run, fork.state);
    commands.length = fork.tick;
    const crashed = follow(run, hands, autopilot, nudges, fork.tick + effort.stride, commands);
    if (!crashed && isFinished(run)) return { commands };

    const { tick } = run;
    const pose = mode.pose(run);
    const peak = progress() > fork.peak.progress ? { progress: progress(), tick, pose } : fork.peak;
    if (tick >= LIMITS.ticks) return { stuck: stuckAt(pose, "the run would pass the limit of ten hours") };
    // Trials past the deadline cost nothing, so trouble there would never use up its allowance.
    if (!crashed && tick >= effort.deadline) return { stuck: stuckAt(pose, "no line gets further") };
    if (crashed || tick - peak.tick > PATIENCE) {
      const stuck = crashed
        ? stuckAt(pose, "every line crashes")
        : stuckAt(peak.pose, "no line gets further");
      trouble ??= { progress: -1, stuck, setbacks: 0, spent: 0 };
      if (peak.progress > trouble.progress) Object.assign(trouble, { progress: peak.progress, stuck });
      trouble.setbacks++;
      const backTo = (crashed ? tick : peak.tick) - trouble.setbacks * TICKS_PER_SECOND;
      while (forks.length > 1 && forks[forks.length - 1].tick > backTo) forks.pop();
    } else {
      if (trouble && fork.peak.progress > trouble.progress && peak !== fork.peak) trouble = undefined;
      forks.push({
        tick,
        state: snapshot(run),
        pose,
        hands,
        nudges: nudges.filter(({ to }) => to > tick),
        peak,
      });
      if (forks.length > MOST_FORKS) forks.shift();
    }
    if (trouble && trouble.spent > effort.rescue) return { stuck: trouble.stuck };
    onProgress(progress());
  }
}

function stuckAt({ x, y, z }: Pose, cause: Stuck["cause"]): Stuck {
  return { x, y, z, cause };
}
