// Builds the package from whichever hook the calling package manager uses for a tarball or a git dependency.
// For pnpm that is `prepack`, since it runs `prepare` on every install. For npm and Yarn it is `prepare`.
import { execSync } from "node:child_process";

const { npm_config_user_agent: manager = "", npm_lifecycle_event: hook } = process.env;
if (hook === (manager.startsWith("pnpm/") ? "prepack" : "prepare")) {
  // npm and pnpm would take the caller's name from here, and pnpm's install would start this build again.
  const { npm_config_user_agent: _, ...env } = process.env;
  // Standard output belongs to the caller: scripts read the tarball's name from it.
  execSync("npm run build", { env, stdio: ["ignore", process.stderr, process.stderr] });
}
