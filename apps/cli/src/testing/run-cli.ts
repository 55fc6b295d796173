import { spawnSync } from "node:child_process";
import { mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join, resolve } from "node:path";
import { afterAll } from "vitest";

export const CLI = process.env.TURNWISE_CLI ?? resolve(import.meta.dirname, "../../dist/cli.js");

/** A folder for one test file, and a way to run the built program in it. */
export function workplace() {
  const folder = mkdtempSync(join(tmpdir(), "turnwise-"));
  afterAll(() => rmSync(folder, { recursive: true, force: true }));
  return {
    folder,
    at: (...parts) => join(folder, ...parts),
    turnwise: (...args) =>
      spawnSync(process.execPath, [CLI, ...args], { cwd: folder, encoding: "utf8", maxBuffer: 2 ** 28 }),
  };
}

export function jsonLines(text) {
  return text
    .split("\n")
    .filter(Boolean)
    .map((line) => JSON.parse(line));
}
