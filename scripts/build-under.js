// Builds the package, but only when the named package manager is the caller.
// npm builds a tarball or a git dependency through `prepare`, and pnpm through `prepack`.
// Each also runs the other hook, pnpm on every install.
import { execSync } from "node:child_process";

const manager = process.argv[2];
if (process.env.npm_config_user_agent?.startsWith(`${manager}/`)) {
  // Standard output belongs to the caller: scripts read the tarball's name from it.
  execSync("npm run build", { stdio: ["ignore", process.stderr, process.stderr] });
}
