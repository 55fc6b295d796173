import { existsSync } from "node:fs";
import { resolve } from "node:path";
import { describe } from "vitest";
import { describeNeeding } from "./needs.ts";

const folder = process.env.TURNWISE_SHARED ?? resolve(import.meta.dirname, "../../../../shared");

/** A path in the folder of other people's corpora, networks and tables, which lies beside the checkout. */
export function sharedPath(...parts: string[]): string {
  return resolve(folder, ...parts);
}

export function describeWithSharedData(name: string, suite: () => void): void {
  // A CI machine that cannot have the data says so outright, where one that has lost it must fail.
  if (process.env.TURNWISE_SHARED === "none") describe(name, (test) => test.skip("needs the shared data"));
  else describeNeeding(name, `the shared data at ${folder}`, existsSync(folder), suite);
}
