// Playwright drives only its own builds of Firefox and WebKit. These are the system's, driven by WebDriver commands.
import { spawn } from "node:child_process";
import { once } from "node:events";
import { mkdirSync, readFileSync, writeFileSync } from "node:fs";
import { connect, createServer } from "node:net";
import { join } from "node:path";
import { expect } from "@playwright/test";
import { QUIET_FIREFOX } from "../../../scripts/engines/firefox.ts";

/** Each command by its name in Firefox's own protocol, and its path over HTTP. */
const PATHS = {
  Navigate: "url",
  Refresh: "refresh",
  ExecuteScript: "execute/sync",
  PerformActions: "actions",
};

/**
 * Opens a browser with a new profile in `folder`, and gives `use` a function that sends it a command.
 * Both browsers need a display for WebGL, so it runs on a virtual one.
 */
export async function withBrowser(open, folder, use) {
  const started = [];
  function start(command, args, options = {}) {
    const child = spawn(command, args, { stdio: "ignore", detached: true, ...options });
    started.unshift(child);
    return once(child, "spawn").then(() => child);
  }
  try {
    mkdirSync(folder, { recursive: true });
    const screen = ["-displayfd", "1", "-screen", "0", "800x600x24", "-nolisten", "tcp"];
    const xvfb = await start("Xvfb", screen, { stdio: ["ignore", "pipe", "ignore"] });
    const [display] = await once(xvfb.stdout, "data");
    const env = { PATH: process.env.PATH, HOME: folder, DISPLAY: `:${String(display).trim()}` };
    await use(await open((command, ...args) => start(command, args, { env }), folder));
  } finally {
    for (const { pid, exitCode } of started) if (pid && exitCode === null) process.kill(-pid, "SIGTERM");
  }
}

export async function openFirefox(start, profile) {
  // With a port of 0, Firefox picks one and writes it in the profile.
  writeFileSync(join(profile, "user.js"), `${QUIET_FIREFOX}\nuser_pref("marionette.port", 0);`);
  await start("firefox-esr", "--marionette", "--no-remote", "--profile", profile);
  const port = () => Number(readFileSync(join(profile, "MarionetteActivePort"), "utf8"));
  await expect(() => expect(port()).toBeGreaterThan(0)).toPass({ timeout: 90_000 });
  const socket = connect(port(), "127.0.0.1").unref();
  const packets = readPackets(socket);
  // The first is a greeting.
  await packets.next();
  async function send(command, parameters = {}) {
    const packet = JSON.stringify([0, 1, `WebDriver:${command}`, parameters]);
    socket.write(`${Buffer.byteLength(packet)}:${packet}`);
    const [, , error, result] = (await packets.next()).value;
    if (error) throw new Error(`${command}: ${error.message}`);
    return result?.value;
  }
  await send("NewSession");
  return send;
}

/** A packet is its length in bytes, a colon and JSON. */
async function* readPackets(socket) {
  let bytes = Buffer.alloc(0);
  for await (const chunk of socket) {
    bytes = Buffer.concat([bytes, chunk]);
    const start = bytes.indexOf(":") + 1;
    const end = start + Number.parseInt(bytes.toString("latin1", 0, start), 10);
    if (!(bytes.length >= end)) continue;
    yield JSON.parse(bytes.toString("utf8", start, end));
    bytes = bytes.subarray(end);
  }
}

export async function openWebKit(start) {
  const port = await freePort();
  await start("WebKitWebDriver", "--host=127.0.0.1", `--port=${port}`);
  const address = `http://127.0.0.1:${port}`;
  await expect(() => fetch(`${address}/status`)).toPass({ timeout: 30_000 });
  async function post(path, parameters) {
    const response = await fetch(`${address}/${path}`, { method: "POST", body: JSON.stringify(parameters) });
    const { value } = await response.json();
    if (!response.ok) throw new Error(`${path}: ${value.error} ${value.message}`);
    return value;
  }
  const { sessionId } = await post("session", { capabilities: {} });
  return (command, parameters = {}) => post(`session/${sessionId}/${PATHS[command]}`, parameters);
}

async function freePort() {
  const server = createServer().listen(0, "127.0.0.1");
  await once(server, "listening");
  const { port } = server.address();
  await once(server.close(), "close");
  return port;
}
