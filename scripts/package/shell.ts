import { spawnSync } from "node:child_process";

// A stranger's shell has none of the settings that npm, pnpm and vitest pass to our scripts.
const OURS =
  /^(p?npm_(package|lifecycle|command|execpath|config_(user_agent|verify|local_prefix|loglevel))|VITEST|NODE_(PATH|ENV))/i;
export const env = {
  ...Object.fromEntries(Object.entries(process.env).filter(([name]) => !OURS.test(name))),
  BROWSER: "none",
  NO_COLOR: "1",
};

export function run(cwd, command, ...args) {
  const { status, stdout, stderr } = spawnSync(command, args, { cwd, env, encoding: "utf8" });
  if (status !== 0) throw new Error(`${command} ${args.join(" ")} exited ${status}\n${stdout}${stderr}`);
  return stdout;
}

export const install = (cwd, ...packages) =>
  run(cwd, "npm", "install", "--no-audit", "--no-fund", ...packages);
