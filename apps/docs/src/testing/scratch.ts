import { execFileSync, spawn } from "node:child_process";
import { once } from "node:events";
import {
  closeSync,
  mkdirSync,
  mkdtempSync,
  openSync,
  readFileSync,
  symlinkSync,
  writeFileSync,
} from "node:fs";
import { delimiter, dirname, join } from "node:path";
import { transformSync } from "esbuild";
import { onTestFinished } from "vitest";
import { LIBRARIES, ROOT } from "./pages.ts";

const CLI = join(ROOT, "apps/cli/dist/cli.js");
const DEMO_CALLS = 16;

/** Gives the folders under `store` what a reader has installed: the built libraries, and `turnwise`. */
export function furnish(store) {
  mkdirSync(join(store, "node_modules/@turnwise"), { recursive: true });
  for (const name of LIBRARIES) {
    symlinkSync(join(ROOT, "packages", name), join(store, "node_modules/@turnwise", name));
  }
  symlinkSync(join(import.meta.dirname, "turnwise.mjs"), join(store, "turnwise"));
  const demo = execFileSync(process.execPath, [CLI, "convert"], { encoding: "utf8", maxBuffer: 2 ** 28 });
  writeFileSync(join(store, "demo.jsonl"), demo.split("\n", DEMO_CALLS).join("\n"));
}

/** For each language that is run, the program and its arguments. */
const RUNNERS = new Map([
  ["sh", (code) => ["bash", "-e", "-o", "pipefail", "-c", code]],
  ["js", (code) => [process.execPath, "--input-type=module", "--eval", code]],
  ["ts", (code) => RUNNERS.get("js")(transformSync(code, { loader: "ts" }).code)],
]);

export function isRun({ language, file }) {
  return file === undefined && RUNNERS.has(language);
}

function stopGroup(pid) {
  try {
    process.kill(-pid, "SIGKILL");
  } catch (error) {
    if (error.code !== "ESRCH") throw error;
  }
}

async function run({ place, language, code }, folder, store) {
  const [program, ...args] = RUNNERS.get(language)(code);
  // A file and not a pipe, since a server left in the background would hold a pipe open.
  const logPath = `${folder}.log`;
  const log = openSync(logPath, "w");
  const PATH = [store, process.env.PATH].join(delimiter);
  const child = spawn(program, args, {
    cwd: folder,
    env: { ...process.env, NODE_PATH: "", PATH, EXAMPLES_CLI: CLI, EXAMPLES_STORE: store },
    stdio: ["ignore", log, log],
    detached: true,
  });
  closeSync(log);
  onTestFinished(() => stopGroup(child.pid));
  const [status] = await once(child, "exit");
  if (status !== 0)
    throw new Error(`${place} ended with status ${status}:\n${readFileSync(logPath, "utf8")}`);
}

/** Follows a page's blocks in order, in an empty folder. Rejects at the first that fails. */
export async function follow(blocks, store) {
  const folder = mkdtempSync(join(store, "page-"));
  for (const block of blocks) {
    if (isRun(block)) await run(block, folder, store);
    if (block.file === undefined) continue;
    mkdirSync(dirname(join(folder, block.file)), { recursive: true });
    writeFileSync(join(folder, block.file), block.code);
  }
}
