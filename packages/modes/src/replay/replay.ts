import { hash } from "hangtime/sim";
import type { Command } from "../core/command.ts";
import type { Run } from "../core/mode.ts";
import { drive, driverFor, isFinished } from "../core/play.ts";
import { readScenario, type Scenario } from "../formats/scenario.ts";
import { InputError } from "../formats/validate.ts";
import { createTrack, sampleTrack, type Track } from "./track.ts";

/**
 * The version of the physics. Raise it whenever the same inputs would give another hash: a change to a
 * system, a component, a default stat, a built-in course or a course generator. The golden replays enforce this.
 */
export const RULES = 2;

export const HASH_EVERY = 120;

export interface Result {
  ticks: number;
  finished: boolean;
  hash: string;
}

/** A run and what it is said to lead to: all that a link holds. */
export interface Claim extends Omit<Scenario, "inputs"> {
  rules: number;
  /** One for each tick. */
  commands: Uint32Array;
  result: Result;
  /** It was rewound, and sets no record. */
  practice?: boolean;
}

/** A claim with its evidence: all that a replay file holds. */
export interface Replay extends Claim {
  /** After every `HASH_EVERY`th tick. */
  hashes: string[];
  splits: [checkpoint: number, tick: number][];
  track: Track;
}

export interface Recorder {
  afterTick(command: Command): void;
  finish(): Replay;
}

/** Watches a run that has not yet stepped. */
export function createRecorder({ mode, courseId, setup }: Omit<Scenario, "inputs">, run: Run): Recorder {
  const commands: Command[] = [];
  const hashes: string[] = [];
  const splits: Replay["splits"] = [];
  const track = createTrack();
  sampleTrack(track, run);
  return {
    afterTick(command: Command): void {
      commands.push(command);
      if (run.tick % HASH_EVERY === 0) hashes.push(hash(run));
      if (run.tick % track.every === 0) sampleTrack(track, run);
      for (const event of run.events) {
        if (event.type === "checkpoint" && "index" in event && event.entity === run.player)
          splits.push([event.index, run.tick]);
      }
    },
    finish(): Replay {
      if (track.ticks < run.tick) sampleTrack(track, run);
      const result = { ticks: run.tick, finished: isFinished(run), hash: hash(run) };
      return {
        mode,
        courseId,
        setup,
        rules: RULES,
        commands: Uint32Array.from(commands),
        result,
        hashes,
        splits,
        track,
      };
    },
  };
}

/** Plays a scenario, or a bare list of commands, and returns its replay. */
export function recordReplay(
  source: Scenario | (Omit<Scenario, "inputs"> & Pick<Claim, "commands">),
): Replay {
  const run = source.mode.create(source.setup);
  const recorder = createRecorder(source, run);
  const driver =
    "commands" in source ? (): Command | undefined => source.commands[run.tick] : driverFor(source, run);
  drive(run, driver, recorder.afterTick);
  return recorder.finish();
}

/** A stored run's set-up. Under other rules its stats may no longer exist, and then the course alone will do. */
export function readStoredSetup(stored: Record<string, unknown>, rules: number): Omit<Scenario, "inputs"> {
  const read = (fields: object): Omit<Scenario, "inputs"> => {
    const { mode, courseId, setup } = readScenario({ ...fields, inputs: [] });
    return { mode, courseId, setup };
  };
  try {
    return read(stored);
  } catch (error) {
    if (rules === RULES || !(error instanceof InputError)) throw error;
    return read({ course: stored.course });
  }
}
