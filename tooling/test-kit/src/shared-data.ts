import { existsSync } from "node:fs";
import { resolve } from "node:path";
import { describe } from "vitest";

const folder = process.env.TURNWISE_SHARED ?? resolve(import.meta.dirname, "../../../../shared");

/** A path in the folder of other people's corpora, networks and tables, which lies beside the checkout. */
export function sharedPath(...parts: string[]): string {
  return resolve(folder, ...parts);
}

/** A suite that needs the shared data. Without it the suite says that it is skipped; in CI it runs and fails. */
export function describeWithSharedData(name: string, suite: () => void): void {
  if (existsSync(folder) || process.env.CI) {
    describe(name, suite);
    return;
  }
  console.warn(`Skipped "${name}": it needs the shared data at ${folder}`);
  describe(name, (test) => test.skip("needs the shared data"));
}
