import { existsSync } from "node:fs";
import { resolve } from "node:path";
import { describeNeeding } from "./needs.ts";

const folder = process.env.TURNWISE_SHARED ?? resolve(import.meta.dirname, "../../../../shared");

/** A path in the folder of other people's corpora, networks and tables, which lies beside the checkout. */
export function sharedPath(...parts: string[]): string {
  return resolve(folder, ...parts);
}

export function describeWithSharedData(name: string, suite: () => void): void {
  describeNeeding(name, `the shared data at ${folder}`, existsSync(folder), suite);
}
