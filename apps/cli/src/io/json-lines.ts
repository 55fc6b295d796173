import { createInterface } from "node:readline";
import { parseMessage } from "@turnwise/bot-test";
import { writeOutput } from "./output.ts";

function answerTo(line: string, answer: (request: unknown) => object): object {
  try {
    return answer(parseMessage(line.trim()));
  } catch (error) {
    const { name, message } = error as Error;
    if (name !== "InputError" && name !== "BusyError") throw error;
    return { error: message };
  }
}

/** Answers each line of JSON on standard input with one on standard output. A bad line gets `{"error": …}`. */
export async function answerLines(answer: (request: unknown) => object): Promise<void> {
  async function* answers(): AsyncIterable<string> {
    for await (const line of createInterface({ input: process.stdin, crlfDelay: Infinity })) {
      if (line.trim() !== "") yield `${JSON.stringify(answerTo(line, answer))}\n`;
    }
  }
  await writeOutput(undefined, answers());
}
