// npm knows nothing of this workspace. So after `npm install`, in a clone or from a git URL, pnpm installs it and
// builds the program. Nothing is built or installed yet, which is why this is plain JavaScript.
import { execSync } from "node:child_process";
import { basename } from "node:path";

/** Settings of the outer install, which would send the inner one elsewhere or leave out the tools that build. */
const OUTER =
  /^npm_config_(force|global|location|prefix|local_prefix|omit|production|dry_run|install_links)$/i;

if (basename(process.env.npm_execpath ?? "").startsWith("npm")) {
  const inherited = Object.entries(process.env).filter(([name]) => !OUTER.test(name));
  const env = { ...Object.fromEntries(inherited), CI: "true", NODE_ENV: "development" };
  execSync("npm run setup && npm run bundle", { env, stdio: ["ignore", process.stderr, process.stderr] });
}
