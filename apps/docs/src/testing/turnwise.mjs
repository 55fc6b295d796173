#!/usr/bin/env node
// The `turnwise` that the examples find on their PATH. It runs the built program on a small scale: few calls, one
// split and one thread. A model that one page has trained is not trained again for the next.
import { spawnSync } from "node:child_process";
import { createHash } from "node:crypto";
import { copyFileSync, existsSync, readFileSync, statSync } from "node:fs";
import { join } from "node:path";

const MOST_CALLS = 20;

const { EXAMPLES_CLI: cli, EXAMPLES_STORE: store } = process.env;
const [command, ...args] = process.argv.slice(2);

function run() {
  const { status } = spawnSync(process.execPath, [cli, command, ...args], { stdio: "inherit" });
  if (status !== 0) process.exit(status ?? 1);
}

function trainOnce(outAt) {
  const hash = createHash("sha256");
  for (const arg of args.toSpliced(outAt, 1)) {
    hash.update(statSync(arg, { throwIfNoEntry: false })?.isFile() ? readFileSync(arg) : `${arg}\n`);
  }
  const kept = join(store, hash.digest("hex"));
  if (existsSync(kept)) return copyFileSync(kept, args[outAt]);
  run();
  copyFileSync(args[outAt], kept);
}

const readsDemo = ["convert", "evaluate"].includes(command) && (args[0] ?? "--").startsWith("--");
if (readsDemo) args.unshift(join(store, "demo.jsonl"));
const countAt = args.indexOf("--dialogues") + 1;
if (countAt > 0) args[countAt] = `${Math.min(args[countAt], MOST_CALLS)}`;
if (command === "evaluate" && !args.includes("--test")) args.push("--splits", "1");
if (["evaluate", "train", "simulate", "adapt"].includes(command)) args.push("--jobs", "1");

if (command === "train" && args.includes("--out")) trainOnce(args.indexOf("--out") + 1);
else run();
