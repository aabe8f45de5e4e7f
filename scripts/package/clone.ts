import { cpSync, existsSync, mkdtempSync } from "node:fs";
import { rm } from "node:fs/promises";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { run } from "./shell.ts";

/** Commits the working tree to a clone, in a scratch folder that all the test files share. */
export default function setup({ provide }) {
  const scratch = mkdtempSync(join(tmpdir(), "hangtime-package-"));
  const clone = join(scratch, "clone");
  const files = run(".", "git", "ls-files", "--cached", "--others", "--exclude-standard").trim().split("\n");
  for (const file of files.filter(existsSync)) cpSync(file, join(clone, file));
  run(clone, "git", "init");
  run(clone, "git", "add", ".");
  run(
    clone,
    "git",
    "-c",
    "user.name=test",
    "-c",
    "user.email=test@example.com",
    "commit",
    "--no-gpg-sign",
    "-m",
    "Copy",
  );
  provide("scratch", scratch);
  return () => rm(scratch, { recursive: true });
}
