import { type Dialogue, InputError } from "@turnwise/core-types";
import { Random } from "@turnwise/numerics";
import { imitates } from "../adaptation/layers.ts";
import type { Behaviour } from "../callers/behaviour.ts";
import { callerParty } from "../callers/party.ts";
import { type Call, runDialogue } from "../loop/loop.ts";
import { type ManagerOptions, ManagerParty } from "../managers/party.ts";
import type { Model } from "../model/model.ts";
import { DEFAULT_SEED } from "../model/train.ts";
import { isSuccess } from "../success.ts";
import { timedTurns } from "../timing/timed-turns.ts";

export interface CallOptions {
  /** Multiplies the odds of a recognition error: 1 (the default) is the corpus's line, and 0 a clear one. */
  readonly noise?: number;
  /** Default: true. */
  readonly bargeIn?: boolean;
  readonly behaviour?: Behaviour;
  /** Counting both sides. */
  readonly turnLimit?: number;
}

export interface SimulateOptions extends CallOptions, ManagerOptions {
  readonly seed?: number;
  /** Another model, whose manager answers this model's caller. */
  readonly system?: Model;
}

/** Call number `index` draws from its own stream, so it is the same however many others are made, and wherever. */
export function callRandom(seed: number, index: number): Random {
  return Random.fromSeed(seed).fork("call", index);
}

/** The model's caller on the model's line, ready to phone any system. */
export function callOf(model: Model, id: string, random: Random, options: CallOptions = {}): Call {
  const { noise = 1, bargeIn, behaviour, turnLimit } = options;
  if (!(noise >= 0 && Number.isFinite(noise)))
    throw new InputError(`noise: expected 0 or more, got ${noise}`);
  const isNoisy = noise > 0 && model.has("channel");
  return {
    id,
    user: callerParty(model, random.fork("user"), behaviour),
    line: isNoisy ? model.part("channel").open(model.part("wording"), noise, random.fork("line")) : undefined,
    bargeIn,
    turnLimit,
  };
}

/** A dialogue from the loop, with its times and its verdict. One that was cut short never succeeds. */
export function completed(model: Model, dialogue: Dialogue, random: Random): Dialogue {
  return {
    ...dialogue,
    success: dialogue.ending !== "turn-limit" && isSuccess(dialogue, model.data),
    turns: timedTurns(dialogue.turns, model.part("durations"), random.fork("times")),
  };
}

export function simulateDialogue(model: Model, index: number, options: SimulateOptions = {}): Dialogue {
  const { seed = DEFAULT_SEED, system = model, rules } = options;
  const random = callRandom(seed, index);
  // The default manager stands in for the logged system, whims and all; the papers' managers take the likeliest act.
  const standsIn = imitates(system.stored("manager"));
  const { sample = standsIn, whims = standsIn } = options;
  const manager = new ManagerParty(system, random.fork("system"), { rules, sample, whims });
  return completed(
    model,
    runDialogue(manager, callOf(model, `simulated-${index + 1}`, random, options)),
    random,
  );
}

/** New dialogues between the model's caller and its manager, one at a time. */
export function* simulate(model: Model, count: number, options: SimulateOptions = {}): Generator<Dialogue> {
  for (let index = 0; index < count; index++) yield simulateDialogue(model, index, options);
}
