import { readFileSync } from "node:fs";
import { PassThrough } from "node:stream";
import { expect, test } from "vitest";
import { hangtime, tempFile } from "./invoke.test-helper.ts";
import { main } from "./main.ts";

/** Runs a command whose standard output fails with `code` after `goodWrites`, as a process's does. */
async function withFailingOutput(code, goodWrites, ...args) {
  let writes = 0;
  const stdout = {
    write: (_, done) => done(writes++ < goodWrites ? null : Object.assign(new Error(code), { code })),
  };
  const stderr = new PassThrough();
  return { code: await main(args, { stdout, stderr }), stderr: String(stderr.read() ?? ""), writes };
}

const RIDE = { course: "first-air", inputs: "autopilot" };

test("a reader that stops early changes no verdict of verify, before or after it", async () => {
  const honest = tempFile("");
  await hangtime("run", tempFile(RIDE), "--record", honest);
  const forged = tempFile({ ...JSON.parse(readFileSync(honest, "utf8")), splits: [] });
  const codeOf = async (...files) => (await withFailingOutput("EPIPE", 1, "verify", ...files)).code;
  expect([
    await codeOf(forged, honest, honest),
    await codeOf(honest, honest, forged),
    await codeOf(honest, honest),
  ]).toEqual([1, 1, 0]);
});

test("a reader that stops early costs no recording, and ends a run that has none", async () => {
  const replay = tempFile("");
  const recorded = await withFailingOutput("EPIPE", 1, "run", tempFile(RIDE), "--trace", "--record", replay);
  expect([recorded.code, (await hangtime("verify", replay)).lines()[0]]).toMatchObject([
    0,
    { holds: true, finished: true },
  ]);
  expect(await withFailingOutput("EPIPE", 1, "run", tempFile(RIDE), "--trace")).toEqual({
    code: 0,
    stderr: "",
    writes: 2,
  });
});

test.each([["courses"], ["generate", "bmx", "--seed", "1"], ["--help"], ["run", RIDE]])(
  "a full disk under %s is one plain line, and exit 2",
  async (...args) => {
    const { code, stderr } = await withFailingOutput(
      "ENOSPC",
      0,
      ...args.map((arg) => (arg === RIDE ? tempFile(arg) : arg)),
    );
    expect([code, stderr]).toEqual([2, "hangtime: standard output: ENOSPC\n"]);
  },
);
