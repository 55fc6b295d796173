import { type ChildProcessWithoutNullStreams, spawn } from "node:child_process";
import { createInterface } from "node:readline";
import { setTimeout } from "node:timers/promises";
import pidusage from "pidusage";
import { ENVIRONMENT, type Program } from "./programs.ts";
import type { Reply } from "./protocol.ts";

const POLL_MILLISECONDS = 100;

/** A running contender, and the way to talk to it. */
export class ContenderProcess {
  readonly #child: ChildProcessWithoutNullStreams;
  readonly #lines: AsyncIterator<string>;
  readonly #closed: Promise<unknown>;
  #complaints = "";
  #startError: Error | undefined;

  constructor({ command, args }: Program, ownArgs: readonly string[]) {
    const child = spawn(command, [...args, ...ownArgs], { env: ENVIRONMENT });
    child.on("error", (error) => {
      this.#startError = error;
    });
    const complain = (text: unknown): void => {
      this.#complaints += text;
    };
    child.stderr.on("data", complain);
    child.stdin.on("error", complain);
    this.#child = child;
    this.#closed = new Promise((resolve) => child.on("close", resolve));
    this.#lines = createInterface({ input: child.stdout })[Symbol.asyncIterator]();
  }

  send(command: string): void {
    this.#child.stdin.write(`${command}\n`);
  }

  /** Throws the process's last words if it ends first. */
  async reply(): Promise<Reply> {
    const { done, value } = await this.#lines.next();
    if (!done) return JSON.parse(value);
    await this.#closed;
    if (this.#startError) return { missing: `${this.#child.spawnfile} cannot be started` };
    const lines = this.#complaints.trim().split("\n");
    const cause = lines.findLast((line) => /error|exception/i.test(line)) ?? lines.at(-1);
    throw new Error(cause || `ended with ${this.#child.signalCode ?? this.#child.exitCode}`);
  }

  /** The next reply, or `undefined` once the process has spent so much CPU time without one. */
  async replyWithin(seconds: number): Promise<Reply | undefined> {
    const reply = this.reply();
    const poll = (): Promise<Reply | undefined> =>
      Promise.race([reply, setTimeout(POLL_MILLISECONDS, undefined)]);
    let start: number | undefined;
    for (let got = await poll(); ; got = await poll()) {
      if (got !== undefined) return got;
      // A process that has just ended has no usage, and the next poll says why it ended.
      const usage = await pidusage(this.#child.pid!).catch(() => undefined);
      if (usage === undefined) continue;
      start ??= usage.ctime;
      if (usage.ctime - start >= 1000 * seconds) return undefined;
    }
  }

  async stop(): Promise<void> {
    this.#child.kill("SIGKILL");
    await this.#closed;
    pidusage.clear();
  }
}
