// The built library must give the same bits in V8 (Node's and Chromium's), SpiderMonkey and JavaScriptCore.
import { execFileSync, spawn } from "node:child_process";
import { once } from "node:events";
import { mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { createServer } from "node:http";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { text } from "node:stream/consumers";
import { builtInCourses, MODES, readScenario, recordReplay, writeLink } from "hangtime/modes";
import { build } from "vite";
import { afterAll, beforeAll, expect, test } from "vitest";
import { QUIET_FIREFOX } from "./firefox.ts";

const scratch = mkdtempSync(join(tmpdir(), "hangtime-engines-"));
afterAll(() => rmSync(scratch, { recursive: true, maxRetries: 10 }));

/** Defines `result`, a line for each run. */
let script = "";
let inNode = [];

function runShell(command, print) {
  const file = join(scratch, "probe.js");
  writeFileSync(file, `${script}\n${print}(result);`);
  return execFileSync(command, [file], { encoding: "utf8" }).trim().split("\n");
}

/** Opens a loopback page that posts its result back. */
async function runBrowser(command, ...args) {
  const page = `<script>onerror = (message) => fetch("/", { method: "POST", body: message })</script>
    <script>${script}\nfetch("/", { method: "POST", body: result })</script>`;
  const server = createServer(async (request, response) => {
    if (request.method === "POST") server.emit("result", await text(request));
    response.writeHead(200, { "content-type": "text/html; charset=utf-8" }).end(page);
  });
  await once(server.listen(0, "127.0.0.1"), "listening");
  const browser = spawn(command, [...args, `http://127.0.0.1:${server.address().port}/`], {
    stdio: "ignore",
    detached: true,
  });
  browser.once("error", (error) => server.emit("error", error));
  try {
    const [result] = await once(server, "result", { signal: AbortSignal.timeout(240_000) });
    return result.split("\n");
  } finally {
    if (browser.pid) process.kill(-browser.pid, "SIGKILL");
    server.close().closeAllConnections();
  }
}

beforeAll(async () => {
  const lib = { entry: join(import.meta.dirname, "probe.ts"), name: "engines", formats: ["iife"] };
  const [{ output }] = await build({ configFile: false, logLevel: "error", build: { lib, write: false } });
  const links = builtInCourses().map(({ id }) =>
    writeLink(recordReplay(readScenario({ course: id, inputs: "autopilot" }))),
  );
  script = `${output[0].code}\nvar result = engines.probe(${JSON.stringify(links)}).join("\\n");`;
  inNode = runShell(process.execPath, "console.log");
});

test("Node runs at least a million ticks of each mode", () => {
  for (const { id } of MODES) {
    expect(
      Number(inNode.find((line) => line.startsWith(`${id} ticks`)).split(" ")[2]),
    ).toBeGreaterThanOrEqual(1_000_000);
  }
});

test("JavaScriptCore agrees", () => {
  expect(runShell("jsc", "print")).toEqual(inNode);
});

test("Chromium agrees", async () => {
  const quiet = [
    "--no-first-run",
    "--disable-background-networking",
    "--disable-component-update",
    "--disable-sync",
    "--disable-quic",
  ];
  const asRoot = process.getuid?.() === 0 ? ["--no-sandbox"] : [];
  // A debugging port is what keeps a headless Chromium open after the page has loaded.
  const headless = [
    "--headless",
    "--disable-gpu",
    "--remote-debugging-port=0",
    `--user-data-dir=${join(scratch, "chromium")}`,
  ];
  expect(await runBrowser(process.env.CHROMIUM ?? "chromium", ...headless, ...quiet, ...asRoot)).toEqual(
    inNode,
  );
});

test("Firefox agrees", async () => {
  const profile = mkdtempSync(join(scratch, "firefox"));
  writeFileSync(join(profile, "user.js"), QUIET_FIREFOX);
  expect(await runBrowser("firefox-esr", "--headless", "--no-remote", "--profile", profile)).toEqual(inNode);
});
