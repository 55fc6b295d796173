import { createInterface } from "node:readline";
import { atPlace, InputError } from "@turnwise/core-types";
import { type Answer, Conversation, DEFAULT_SEED } from "@turnwise/dialogue";
import { Random } from "@turnwise/numerics";
import { loadModel } from "../../io/input.ts";
import { print, tell } from "../../io/terminal.ts";
import type { ChatOptions } from "./command.ts";
import { explanationOf } from "./explain.ts";
import { sayAtOnce, sayAtPace } from "./voice.ts";

export async function run(path: string, { explain, seed = DEFAULT_SEED }: ChatOptions): Promise<void> {
  const model = await loadModel(path);
  const conversation = new Conversation(model, "chat", Random.fromSeed(seed));
  if (!model.has("recognizer")) tell("The model has no recognizer, so type acts, as in inform(to=airport).");
  const isLive = process.stdin.isTTY && process.stdout.isTTY;
  const keyboard = createInterface({
    input: process.stdin,
    output: isLive ? process.stdout : undefined,
    prompt: "You: ",
    crlfDelay: Number.POSITIVE_INFINITY,
  });
  const lines = keyboard[Symbol.asyncIterator]();

  /** Gives the place of a barge-in, if there was one. */
  async function deliver({ pieces, isLast, insight }: Answer): Promise<number | undefined> {
    const explanation = explain && insight && explanationOf(insight);
    if (explanation) print(explanation);
    if (pieces.length > 0 && (isLast || !isLive)) sayAtOnce(pieces);
    const afterActs = pieces.length > 0 && isLive && !isLast ? await sayAtPace(pieces) : undefined;
    if (isLive && !isLast && afterActs === undefined) keyboard.prompt(true);
    return afterActs;
  }

  try {
    let afterActs = await deliver(conversation.opening);
    for (let number = 1; !conversation.isOver; number++) {
      const { value: text, done } = await lines.next();
      if (done) return isLive ? print("") : undefined;
      if (!isLive) print(`You: ${text}`);
      try {
        const say = (): Answer => conversation.say({ text, afterActs });
        afterActs = await deliver(isLive ? say() : atPlace(`standard input, line ${number}`, say));
      } catch (error) {
        // A person can try again. A script's later turns would no longer fit.
        if (!(isLive && error instanceof InputError)) throw error;
        tell(error.message);
        keyboard.prompt();
      }
    }
    tell("The system ended the conversation.");
  } finally {
    keyboard.close();
    process.stdin.destroy();
  }
}
