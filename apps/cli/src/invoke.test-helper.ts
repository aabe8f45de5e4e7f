import { mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { PassThrough } from "node:stream";
import { text } from "node:stream/consumers";
import { onTestFinished } from "vitest";
import { main } from "./main.ts";

/** Writes a file that lasts as long as the test. Anything but text or bytes is written as JSON. */
export function tempFile(content, name = "scenario.json") {
  const folder = mkdtempSync(join(tmpdir(), "hangtime-"));
  onTestFinished(() => rmSync(folder, { recursive: true }));
  const path = join(folder, name);
  writeFileSync(
    path,
    typeof content === "string" || Buffer.isBuffer(content) ? content : JSON.stringify(content),
  );
  return path;
}

export async function hangtime(...args) {
  const terminal = { stdout: new PassThrough(), stderr: new PassThrough() };
  const output = Promise.all([text(terminal.stdout), text(terminal.stderr)]);
  const code = await main(args, terminal);
  terminal.stdout.end();
  terminal.stderr.end();
  const [stdout, stderr] = await output;
  const lines = () =>
    stdout
      .trimEnd()
      .split("\n")
      .map((line) => JSON.parse(line));
  return { code, stdout, stderr, lines };
}
