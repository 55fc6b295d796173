// Asks the same question in every call, and misbehaves as its first argument says in call 2.
import { spawn } from "node:child_process";
import { appendFileSync } from "node:fs";
import { createInterface } from "node:readline";

const [misdeed, pidFile] = process.argv.slice(2);
const say = (line) => process.stdout.write(`${line}\n`);
const MISDEEDS = {
  hang: () => Atomics.wait(new Int32Array(new SharedArrayBuffer(4)), 0, 0),
  crash() {
    throw new Error("out of coffee");
  },
  chatter: () => say("DEBUG: thinking"),
  flood: () => say("x".repeat(3_000_000)),
};

if (pidFile) {
  const worker = spawn(process.execPath, ["-e", "setInterval(() => {}, 1000)"], { stdio: "ignore" });
  appendFileSync(pidFile, `${process.pid}\n${worker.pid}\n`);
}

for await (const line of createInterface({ input: process.stdin })) {
  const { dialogue, turn, end } = JSON.parse(line);
  if (turn && dialogue.endsWith("call-2")) MISDEEDS[misdeed]?.();
  say(JSON.stringify(end ? {} : { acts: "request(from)", end: Boolean(turn) }));
  if (end && misdeed === "leave") process.exit(0);
}
