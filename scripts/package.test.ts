// Packs a fresh copy of the project, installs it outside the checkout, and uses it as a stranger would.
import { execFileSync, spawnSync } from "node:child_process";
import { cpSync, existsSync, mkdirSync, mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { afterAll, beforeAll, expect, test } from "vitest";

const scratch = mkdtempSync(join(tmpdir(), "hangtime-package-"));
const [clone, project] = [join(scratch, "clone"), join(scratch, "project")];

// A stranger's shell has none of the settings that npm and pnpm pass to our scripts.
const env = Object.fromEntries(
  Object.entries(process.env).filter(
    ([name]) =>
      !/^(p?npm_(package|lifecycle|command|execpath|config_(user_agent|verify|local_prefix|loglevel)))/i.test(
        name,
      ),
  ),
);
const run = (cwd, command, ...args) =>
  execFileSync(command, args, { cwd, env, encoding: "utf8", stdio: "pipe" });

beforeAll(() => {
  const files = run(".", "git", "ls-files", "--cached", "--others", "--exclude-standard").trim().split("\n");
  for (const file of files.filter(existsSync)) cpSync(file, join(clone, file));
  const [{ name, filename }] = JSON.parse(run(clone, "npm", "pack", "--json"));
  expect(name).toBe("hangtime");
  mkdirSync(project);
  writeFileSync(join(project, "package.json"), '{ "type": "module" }');
  run(project, "npm", "install", "--no-audit", "--no-fund", join(clone, filename));
});

afterAll(() => rmSync(scratch, { recursive: true }));

const hangtime = (...args) =>
  spawnSync(join(project, "node_modules/.bin/hangtime"), args, { cwd: project, encoding: "utf8" });

test("the bin lists courses and finishes each", () => {
  const courses = hangtime("courses")
    .stdout.trim()
    .split("\n")
    .map((line) => JSON.parse(line));
  expect(courses.length).toBeGreaterThanOrEqual(3);
  for (const { id } of courses) {
    writeFileSync(join(project, "ride.json"), JSON.stringify({ course: id, inputs: "autopilot" }));
    expect(JSON.parse(hangtime("run", "ride.json", "--quiet").stdout)).toMatchObject({
      event: "end",
      finished: true,
    });
  }
});

test("the bin exits 2 on bad input", () => {
  expect(hangtime("run", "package.json")).toMatchObject({
    status: 2,
    stderr: expect.stringContaining("package.json: type: unknown field"),
  });
});
