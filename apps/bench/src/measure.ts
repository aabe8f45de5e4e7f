import { execFileSync } from "node:child_process";
import { fileURLToPath } from "node:url";
import type * as jobs from "./jobs.ts";

type Jobs = typeof jobs;

/** Rounds go on until they have taken this long (s), and there have been this many. WebAssembly is slow to warm up. */
const ENOUGH = { seconds: 2, rounds: 3 };

/** The processor time that this process has had, on all of its threads (s). */
function cpuSeconds(): number {
  const { user, system } = process.cpuUsage();
  return (user + system) / 1e6;
}

/** The lesser of two clocks that each overstate (s): one counts the compiler's thread, and one other programs. */
export function timed(work: () => void): number {
  const [cpu, wall] = [cpuSeconds(), performance.now()];
  work();
  return Math.min((performance.now() - wall) / 1000, cpuSeconds() - cpu);
}

/**
 * The time of the best round (s). `prepare` sets a round up, untimed, and returns it. Every round is the
 * same work, so the best is the one that the compiler and the machine's other business disturbed least.
 */
export function bestOf(prepare: () => () => void): number {
  const began = cpuSeconds();
  let best = Infinity;
  for (let rounds = 0; rounds < ENOUGH.rounds || cpuSeconds() - began < ENOUGH.seconds; rounds++) {
    best = Math.min(best, timed(prepare()));
  }
  return best;
}

/** Runs a job in a process of its own, so that what the compiler learnt from one cannot help or hinder another. */
export function isolated<Name extends keyof Jobs>(
  name: Name,
  ...args: Parameters<Jobs[Name]>
): Awaited<ReturnType<Jobs[Name]>> {
  const runner = fileURLToPath(new URL("job.js", import.meta.url));
  const output = execFileSync(process.execPath, [runner, name, JSON.stringify(args)], {
    encoding: "utf8",
    stdio: ["ignore", "pipe", "inherit"],
  });
  return JSON.parse(output);
}

export function percentile(values: readonly number[], share: number): number {
  return values.toSorted((a, b) => a - b)[Math.floor(share * (values.length - 1))];
}
