import { InputError } from "@turnwise/core-types";
import { Random } from "@turnwise/numerics";
import { hasResults } from "../domain/domain.ts";
import { Model } from "../model/model.ts";
import { DEFAULT_SEED } from "../model/train.ts";
import { type Drill, type DrillResult, runDrill } from "./drill.ts";
import type { Preferences } from "./practised-manager.ts";

export const DEFAULT_PRACTICE_DIALOGUES = 20_000;

/** Fixed sizes, so that the result does not depend on how many threads share the drills. */
const CALLS_IN_DRILL = 200;
const DRILLS_IN_ROUND = 2;

/** How often the manager is tried out, and how many rounds of practice there are for each drill of a trial. */
const TRIALS = 4;
const ROUNDS_FOR_TRIAL_DRILL = 12;

const STEP_SIZE = 2;
/** Added to a feature's information, so that one seen in few decisions moves little. */
const DAMPING = 10;
const LONGEST_STEP = 0.3;

export interface PracticeOptions {
  readonly seed?: number;
  /** How many calls to learn from. */
  readonly dialogues?: number;
}

/** How the manager did on the trial calls, which are the same each time and are never learned from. */
export interface Progress {
  /** How many calls it had learned from. */
  readonly dialogues: number;
  readonly successRate: number;
  readonly meanTurns: number;
  readonly meanReward: number;
}

export interface Practised {
  readonly model: Model;
  readonly curve: readonly Progress[];
  /** The point of the curve that the model keeps: the best by reward. */
  readonly kept: Progress;
}

/** A step along the natural gradient, with the Fisher information taken as diagonal. */
function stepped(preferences: Preferences, results: readonly DrillResult[]): Preferences {
  const sums = new Map<string, [gradient: number, information: number]>();
  for (const [feature, gradient, information] of results.flatMap(({ slopes }) => slopes)) {
    const [gradients, informations] = sums.get(feature) ?? [0, DAMPING];
    sums.set(feature, [gradients + gradient, informations + information]);
  }
  const bonuses = new Map(preferences);
  for (const [feature, [gradient, information]] of sums) {
    const step = Math.max(-LONGEST_STEP, Math.min(LONGEST_STEP, (STEP_SIZE * gradient) / information));
    bonuses.set(feature, step + (bonuses.get(feature) ?? 0));
  }
  return [...bonuses];
}

function progressOf(dialogues: number, results: readonly DrillResult[]): Progress {
  const total = (field: Exclude<keyof DrillResult, "slopes">): number =>
    results.reduce((sum, each) => sum + each[field], 0);
  const calls = total("calls");
  return {
    dialogues,
    successRate: total("successes") / calls,
    meanTurns: total("turns") / calls,
    meanReward: total("reward") / calls,
  };
}

/** What a model would need before its manager could practise. */
export function lacksForPractice(model: Model): string | undefined {
  if (!model.has("caller") || !model.has("manager"))
    return "a caller and a manager, and so acts on both sides' turns";
  if (hasResults(model.data.domain)) return undefined;
  return 'a way to tell success: a system act type with the role "result" in the domain';
}

/** Policy-gradient learning, for success and brevity. It yields drills to run and is given their results, in order. */
export function* practice(
  model: Model,
  options: PracticeOptions = {},
): Generator<Drill[], Practised, DrillResult[]> {
  const { seed = DEFAULT_SEED, dialogues = DEFAULT_PRACTICE_DIALOGUES } = options;
  const lacks = lacksForPractice(model);
  if (lacks !== undefined) throw new InputError(`practice needs ${lacks}`);
  let preferences: Preferences = [];
  const drills = (name: string, length: number, isTrial: boolean): Drill[] =>
    Array.from({ length }, (_, index) => ({
      preferences,
      seed: Random.fromSeed(seed).fork("practice", name, index).seed(),
      calls: CALLS_IN_DRILL,
      isTrial,
    }));

  const callsInRound = CALLS_IN_DRILL * DRILLS_IN_ROUND;
  const rounds = Math.ceil(dialogues / callsInRound);
  const trials: { progress: Progress; preferences: Preferences }[] = [];
  for (let round = 0; round <= rounds; round++) {
    if (round > 0) preferences = stepped(preferences, yield drills(`round ${round}`, DRILLS_IN_ROUND, false));
    if (round % Math.ceil(rounds / TRIALS) !== 0 && round < rounds) continue;
    trials.push({
      progress: progressOf(
        round * callsInRound,
        yield drills("trial", Math.ceil(rounds / ROUNDS_FOR_TRIAL_DRILL), true),
      ),
      preferences,
    });
  }
  const best = trials.reduce((a, b) => (b.progress.meanReward > a.progress.meanReward ? b : a));
  const { parts } = model.data;
  const manager = { method: "practised", data: { first: parts.manager, preferences: best.preferences } };
  return {
    model: new Model({ ...model.data, parts: { ...parts, manager } }),
    curve: trials.map(({ progress }) => progress),
    kept: best.progress,
  };
}

/** Improves a model's manager by practice against its caller, on this thread. */
export function practise(model: Model, options: PracticeOptions = {}): Practised {
  const rounds = practice(model, options);
  let step = rounds.next();
  while (!step.done) step = rounds.next(step.value.map((drill) => runDrill(model, drill)));
  return step.value;
}
