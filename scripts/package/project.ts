import { spawn } from "node:child_process";
import { once } from "node:events";
import { cpSync, existsSync, mkdirSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { pathToFileURL } from "node:url";
import { beforeAll, inject, onTestFinished } from "vitest";
import manifest from "../../package.json" with { type: "json" };
import { env, install, run } from "./shell.ts";

export const scratch = inject("scratch");
export const clone = join(scratch, "clone");

const LOCATE = {
  "a tarball": () => [join(clone, JSON.parse(run(clone, "npm", "pack", "--json"))[0].filename)],
  "a git URL": () => ["--allow-git=all", `git+${pathToFileURL(clone)}`],
};
export const SOURCES = Object.keys(LOCATE);

/** These packages, at the versions that the project itself uses. */
export const pinned = (...names) => names.map((name) => `${name}@${manifest.devDependencies[name]}`);

/** Gives the tests round it a project of their own, with Hangtime installed. Each source is built only once. */
export function useProject(source, name) {
  const original = join(scratch, source.replaceAll(" ", "-"));
  const project = `${original}-${name}`;
  beforeAll(() => {
    if (!existsSync(join(original, "package-lock.json"))) {
      mkdirSync(original, { recursive: true });
      writeFileSync(join(original, "package.json"), '{ "type": "module" }');
      install(original, ...LOCATE[source]());
    }
    cpSync(original, project, { recursive: true, verbatimSymlinks: true });
  });
  const inProject = (...path) => join(project, ...path);
  return { project, inProject, bin: (name) => inProject("node_modules/.bin", name) };
}

/** Starts a server for the length of a test, and returns the page at the address that it prints. */
export async function pageServedBy(cwd, command, ...args) {
  const server = spawn(command, args, { cwd, env, detached: true, stdio: ["ignore", "pipe", "inherit"] });
  onTestFinished(async () => {
    if (server.exitCode === null) await Promise.all([once(server, "exit"), process.kill(-server.pid)]);
  });
  for await (const output of server.stdout.iterator({ destroyOnReturn: false })) {
    const address = /http:\/\/(localhost|127\.0\.0\.1):\d+\//.exec(output)?.[0];
    if (address) return (await fetch(address)).text();
  }
  throw new Error(`${command} printed no address.`);
}

// The engines that the manual has adapters for.
export const engines = JSON.parse(readFileSync("packages/laws/package.json", "utf8")).devDependencies;
