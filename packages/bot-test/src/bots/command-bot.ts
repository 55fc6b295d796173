import { InputError } from "@turnwise/core-types";
import { type BotRequest, parseMessage } from "../protocol/messages.ts";
import { type Bot, type Connection, within } from "./bot.ts";
import { BotProcess } from "./bot-process.ts";

/** On top of the time-out, for a new process's first answer. */
const SECONDS_TO_START = 10;
const SECONDS_TO_LEAVE = 1;

class CommandConnection implements Connection {
  readonly #command: string;
  #process: BotProcess | undefined;
  /** A command that has never answered is given its time to start only once. */
  #seemsMute = false;
  #hasAnswered = false;

  constructor(command: string) {
    this.#command = command;
  }

  async send(request: BotRequest, timeout: number): Promise<unknown> {
    const isReused = this.#process !== undefined;
    this.#process ??= new BotProcess(this.#command);
    const child = this.#process;
    const seconds = timeout + (isReused || this.#seemsMute ? 0 : SECONDS_TO_START);
    try {
      const line = await within(seconds, () => child.ask(JSON.stringify(request)));
      this.#hasAnswered = true;
      return parseMessage(line);
    } catch (error) {
      // A bot may serve one call and leave, which is no fault of that call's end or of the next call.
      if (!isReused || !child.hasFinished || request.turn) throw error;
      await this.reset();
      return request.end ? {} : await this.send(request, timeout);
    } finally {
      this.#seemsMute = !this.#hasAnswered;
    }
  }

  reset(): Promise<void> {
    return this.#stop(0);
  }

  close(): Promise<void> {
    return this.#stop(SECONDS_TO_LEAVE);
  }

  async #stop(grace: number): Promise<void> {
    const child = this.#process;
    this.#process = undefined;
    await child?.stop(grace);
  }
}

/** A shell command that answers each line with one line. Calls that run at the same time have a process each. */
export function commandBot(command: string): Bot {
  if (command.trim() === "") throw new InputError("the bot's command is empty");
  return { open: () => new CommandConnection(command) };
}
