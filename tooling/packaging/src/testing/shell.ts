import { execFile } from "node:child_process";
import { mkdirSync, mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join, resolve } from "node:path";
import { promisify } from "node:util";
import { afterAll } from "vitest";

export const ROOT = resolve(import.meta.dirname, "../../../..");

// pnpm points NODE_PATH at the workspace's modules, which would hide a missing dependency.
const env = { ...process.env, NODE_PATH: "" };

/** What a program prints. Rejects if it fails. */
export async function run(cwd, program, ...args) {
  const { stdout } = await promisify(execFile)(program, args, { cwd, env, maxBuffer: 2 ** 28 }).catch(
    (error) => {
      throw new Error(`${error.message}${error.stdout}`);
    },
  );
  return stdout;
}

/** An empty folder outside the checkout, which goes with the test file. */
export function scratchFolder() {
  const folder = mkdtempSync(join(tmpdir(), "turnwise-packaging-"));
  afterAll(() => rmSync(folder, { recursive: true, force: true }));
  return folder;
}

/** Makes a project as a user would, and has npm install what its manifest asks for. */
export async function install(folder, manifest) {
  mkdirSync(folder);
  writeFileSync(join(folder, "package.json"), JSON.stringify({ type: "module", ...manifest }));
  await run(folder, "npm", "install", "--prefer-offline", "--no-audit", "--no-fund");
  return folder;
}
