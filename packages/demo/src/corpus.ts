import { type Corpus, type Dialogue, InputError } from "@turnwise/core-types";
import { DEFAULT_SEED, inferDomain, isSuccess, runDialogue } from "@turnwise/dialogue";
import { Random } from "@turnwise/numerics";
import { busBot } from "./bot/bus-bot.ts";
import { scriptedCaller } from "./callers/scripted-caller.ts";
import { noisyLine } from "./noisy-line.ts";
import { DEMO_DATABASE } from "./timetable.ts";
import { timed } from "./timings.ts";

export interface DemoOptions {
  /** Default: 300. Asking for more leaves the first ones unchanged. */
  readonly dialogues?: number;
  readonly seed?: number;
}

function call(id: string, random: Random): Dialogue {
  const user = scriptedCaller(random.fork("caller"));
  // The logs are of a bot that goes by the top hypothesis, which leaves the models something to improve on.
  const dialogue = runDialogue(busBot({ usesContext: false, rejectBelow: 0.3 }), {
    id,
    user,
    line: noisyLine(random.fork("line")),
  });
  return { ...dialogue, turns: timed(dialogue.turns, random.fork("timings")) };
}

/** Synthetic calls to a bus line: scripted callers phone the hand-written bot over a noisy line. */
export function demoCorpus({ dialogues = 300, seed = DEFAULT_SEED }: DemoOptions = {}): Corpus {
  if (!Number.isSafeInteger(dialogues) || dialogues < 1) {
    throw new InputError(`the number of demo dialogues must be a whole number from 1 up, got ${dialogues}`);
  }
  const random = Random.fromSeed(seed).fork("demo");
  const calls = Array.from({ length: dialogues }, (_, index) =>
    call(`demo-${index + 1}`, random.fork(index)),
  );
  const setting = { domain: inferDomain(calls), database: DEMO_DATABASE };
  return {
    name: "demo bus line (synthetic)",
    format: "native",
    dialogues: calls.map((dialogue) => ({ ...dialogue, success: isSuccess(dialogue, setting) })),
    database: DEMO_DATABASE,
  };
}
