import { type ChildProcessWithoutNullStreams, spawn, spawnSync } from "node:child_process";
import { InputError } from "@turnwise/core-types";
import { shown } from "@turnwise/numerics";
import { onExit } from "signal-exit";
import { LIMITS } from "../protocol/messages.ts";
import { BotFault, within } from "./bot.ts";

const IS_WINDOWS = process.platform === "win32";

/** How much of the end of its standard error is kept, to explain a crash. */
const ERROR_TAIL = 600;

/** A shell command that answers lines with lines. Neither it nor what it starts outlives `stop`, or this process. */
export class BotProcess {
  readonly #child: ChildProcessWithoutNullStreams;
  readonly #exited: Promise<void>;
  #output = "";
  #errors = "";
  /** Why no more output will come. */
  #ending: Error | undefined;
  #wake = (): void => {};
  #hasAnswered = false;

  constructor(command: string) {
    // In a process group of its own, so that the shell's children can be ended with it.
    const child = spawn(command, { shell: true, detached: !IS_WINDOWS, windowsHide: true });
    const forget = onExit(() => this.#kill());
    this.#child = child;
    this.#exited = new Promise<void>((resolve) => {
      child.once("exit", () => resolve()).once("error", () => resolve());
    }).then(() => {
      this.#kill();
      forget();
    });
    child.stdout.setEncoding("utf8").on("data", (text: string) => this.#receive(text));
    child.stderr.setEncoding("utf8").on("data", (text: string) => {
      this.#errors = (this.#errors + text).slice(-ERROR_TAIL);
    });
    // A broken pipe means that it has gone, and "close" says how.
    child.stdin.on("error", () => {});
    child.on("error", ({ message }) => this.#fail(`could not start (${message})`));
    child.on("close", (status, signal) =>
      this.#fail(signal ? `was ended by ${signal}` : `exited with status ${status}`),
    );
  }

  get hasFinished(): boolean {
    return this.#child.exitCode === 0;
  }

  async ask(line: string): Promise<string> {
    const unasked = this.#output.trim();
    if (unasked !== "")
      throw new InputError(`expected one line for each request, got also ${shown(unasked)}`);
    this.#output = "";
    this.#child.stdin.write(`${line}\n`);
    while (!this.#output.includes("\n")) {
      if (this.#ending !== undefined) throw this.#ending;
      await new Promise<void>((resolve) => {
        this.#wake = resolve;
      });
    }
    const answer = this.#output.slice(0, this.#output.indexOf("\n"));
    this.#output = this.#output.slice(answer.length + 1);
    this.#hasAnswered = true;
    return answer.trim();
  }

  /** Ends its input, and gives it so many seconds to leave of its own accord. */
  async stop(grace: number): Promise<void> {
    const { stdin, stdout, stderr } = this.#child;
    stdin.end();
    await within(grace, () => this.#exited).catch(() => this.#kill());
    await this.#exited;
    for (const stream of [stdin, stdout, stderr]) stream.destroy();
  }

  #receive(text: string): void {
    if (this.#output.length + text.length <= LIMITS.messageBytes) this.#output += text;
    else {
      this.#ending ??= new InputError(`an answer of over ${LIMITS.messageBytes} bytes`);
      this.#child.stdout.pause();
    }
    this.#wake();
  }

  #fail(how: string): void {
    const lastWords = this.#errors.trim() && `; its standard error ends:\n${this.#errors.trim()}`;
    this.#ending ??= new BotFault(this.#hasAnswered ? "crash" : "absent", `the process ${how}${lastWords}`);
    this.#wake();
  }

  #kill(): void {
    const { pid } = this.#child;
    if (pid === undefined) return;
    try {
      if (IS_WINDOWS) spawnSync("taskkill", ["/pid", String(pid), "/t", "/f"]);
      else process.kill(-pid, "SIGKILL");
    } catch {
      // The whole group has gone already.
    }
  }
}
