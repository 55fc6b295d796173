import { foldValue, sameMeaning, slotEntries, type Turn } from "@turnwise/core-types";
import type { Random } from "@turnwise/numerics";
import { bestFirst } from "../tracker/seats.ts";
import { fieldsOf, signatureOf } from "../training/fields.ts";
import { RARE_VALUE } from "../training/privacy.ts";
import type { TrainingSet } from "../training/training-set.ts";
import { type ErrorFactors, errorFactorsOf, Troubles } from "./line-quality.ts";
import { contextOf, type Mishearing, type Pattern, patternOf, valuesKeyOf } from "./mishearing.ts";
import { errorRateOf, Pools } from "./pools.ts";

export interface ChannelData extends ErrorFactors {
  readonly patterns: readonly Pattern[];
  readonly mishearings: readonly Mishearing[];
}

/** More calls than this add size to a model and nothing that a simulation would show. */
const MOST_DIALOGUES = 3000;

function rounded(number: number): number {
  return Number(number.toPrecision(3));
}

function isMisheard({ acts = [], heard = [] }: Turn): boolean {
  const [top] = bestFirst(heard);
  return !(top?.correct || sameMeaning(top?.acts ?? [], acts));
}

/** Replaces a value that may not be quoted by one that the recognizers often hear for the same slot. */
function quoter(
  { dialogues, privacy }: TrainingSet,
  random: Random,
): (slot: string, value: string) => string {
  const common = new Map<string, string[]>();
  const heardActs = dialogues.flatMap(({ turns }) =>
    turns.flatMap(({ heard = [] }) => heard.flatMap(({ acts }) => acts)),
  );
  for (const [slot, value] of heardActs.flatMap(slotEntries)) {
    if (value === null || !privacy.allowsValue(value)) continue;
    if (!common.has(slot)) common.set(slot, []);
    common.get(slot)!.push(value);
  }
  return (slot, value) =>
    privacy.allowsValue(value) ? value : random.pick(common.get(slot) ?? [RARE_VALUE]);
}

export function learnChannel(set: TrainingSet, random: Random): ChannelData {
  const { domain, privacy } = set;
  const quote = quoter(set, random);
  const patternIndices = new Map<string, number>();
  const indexOf = (pattern: Pattern): number => {
    const key = JSON.stringify(pattern);
    if (!patternIndices.has(key)) patternIndices.set(key, patternIndices.size);
    return patternIndices.get(key)!;
  };
  const mishearingOf = (turn: Turn, before: Turn | undefined): Mishearing => {
    const fields = fieldsOf(turn.acts ?? []);
    const prompt = before?.speaker === "system" ? (before.acts ?? []) : [];
    const isQuotable = fields.every(({ value }) => value === null || privacy.allowsValue(foldValue(value)));
    return {
      signature: signatureOf(turn.acts && fields),
      context: contextOf(domain, prompt, turn.bargeIn !== undefined),
      values: isQuotable ? valuesKeyOf(fields) : undefined,
      isWrong: isMisheard(turn),
      heard: turn.heard?.map(({ acts, score }) => [indexOf(patternOf(acts, fields, quote)), rounded(score)]),
    };
  };

  const calls = random
    .shuffled(set.dialogues)
    .slice(0, MOST_DIALOGUES)
    .map(({ turns }) => {
      const troubles = new Troubles();
      return turns.flatMap((turn, at) => {
        if (turn.speaker !== "user") return [];
        const mishearing = mishearingOf(turn, turns[at - 1]);
        const isRetry = troubles.has(turn.acts);
        troubles.note(turn.acts, mishearing.isWrong);
        return [{ mishearing, isRetry }];
      });
    });
  const mishearings = calls.flat().map(({ mishearing }) => mishearing);
  const pools = new Pools(mishearings);
  const { errorFactors, retryFactor, firstTryFactor } = errorFactorsOf(
    calls.map((call) =>
      call.map(({ mishearing, isRetry }) => ({
        isWrong: mishearing.isWrong,
        errorRate: errorRateOf(pools.like(mishearing)),
        isRetry,
      })),
    ),
  );
  return {
    patterns: Array.from(patternIndices.keys(), (key) => JSON.parse(key) as Pattern),
    // Shuffled, so that the file does not hold any call's turns in order.
    mishearings: random.shuffle(mishearings),
    errorFactors: errorFactors.map(rounded),
    retryFactor,
    firstTryFactor,
  };
}
