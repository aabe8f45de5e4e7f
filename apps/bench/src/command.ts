// The built bin, run as a user runs it.
import { spawnSync } from "node:child_process";
import { mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { fileURLToPath } from "node:url";

export const DIST = new URL("dist/", import.meta.resolve("hangtime/package.json"));
const BIN = fileURLToPath(new URL("cli/hangtime.js", DIST));

const scratch = mkdtempSync(join(tmpdir(), "hangtime-bench-"));
process.on("exit", () => rmSync(scratch, { recursive: true }));

/** Returns the file's path. */
export function scratchFile(name: string, text: string): string {
  writeFileSync(join(scratch, name), text);
  return join(scratch, name);
}

/** The best time by the wall clock, start-up and all (s), and the last line printed. Throws unless it exits 0. */
export function hangtime(args: string[], tries = 3): { seconds: number; last: Record<string, unknown> } {
  const runs = Array.from({ length: tries }, () => {
    const start = performance.now();
    const { status, stdout, stderr } = spawnSync(process.execPath, [BIN, ...args], { maxBuffer: Infinity });
    const seconds = (performance.now() - start) / 1000;
    if (status !== 0) throw new Error(`hangtime ${args[0]} exited with ${status}: ${stderr}`);
    return { seconds, last: JSON.parse(stdout.subarray(stdout.lastIndexOf("\n", -2) + 1).toString()) };
  });
  return runs.sort((a, b) => a.seconds - b.seconds)[0];
}
