import {
  type Act,
  actOf,
  type Hypothesis,
  meaningKey,
  parseActs,
  sameMeaning,
  slotEntries,
  type Turn,
} from "@turnwise/core-types";
import { bestFirst, type Line } from "@turnwise/dialogue";
import type { Random } from "@turnwise/numerics";
import { phraseFor } from "./callers/phrases.ts";
import { STOP_PAIRS, STOPS, TIMES } from "./timetable.ts";

/** Speaking over the prompt takes this much from a turn's clarity, as its echo would. */
const COST_OF_BARGE_IN = 0.6;
const CHANCE_OF_HEARING_NOISE = 0.35;
const LEAST_SCORE = 0.01;

const SHORT_PHRASES = [
  "affirm",
  "negate",
  "next",
  "repeat",
  "help",
  "hello",
  "thankyou",
  "request(fare)",
].map(parseActs);

interface Reading {
  readonly acts: readonly Act[];
  readonly text: string;
}

function soundalike(slot: string, value: string, random: Random): string {
  if (slot === "time") return random.pick(TIMES);
  const twin = STOP_PAIRS.find((pair) => pair.some((stop) => stop === value))?.find((stop) => stop !== value);
  return twin !== undefined && random.chance(0.75) ? twin : random.pick(STOPS);
}

function worded(acts: readonly Act[], random: Random): Reading {
  return { acts, text: phraseFor(acts, random) };
}

function outOfThinAir(random: Random): Reading {
  const stop = actOf("inform", [[random.pick(["from", "to"]), random.pick(STOPS)]]);
  return worded(random.chance(0.3) ? [stop] : random.pick(SHORT_PHRASES), random);
}

/** One value taken for another, a part of the turn lost, or something else altogether. */
function misreading({ acts, text }: Reading, random: Random): Reading {
  const inform = acts.find(({ type }) => type === "inform");
  if (inform !== undefined && random.chance(0.8)) {
    const [slot, value] = random.pick(slotEntries(inform));
    const taken = soundalike(slot, value!, random);
    const misheard = acts.map((act) =>
      act === inform ? { ...act, slots: { ...act.slots, [slot]: taken } } : act,
    );
    return text.includes(value!)
      ? { acts: misheard, text: text.replace(value!, taken) }
      : worded(misheard, random);
  }
  if (acts.length > 1 && random.chance(0.7))
    return worded(acts.toSpliced(random.int(acts.length), 1), random);
  return outOfThinAir(random);
}

/**
 * Each reading gets noisy evidence, the true one `clarity` more, and scores are the softmax of it beside a share
 * for "none of these". So a high score is more often right, and the truth is often second when it is not first.
 */
function scored(
  truth: Reading | undefined,
  clarity: number,
  random: Random,
): (Reading & { score: number })[] {
  const rivals = Array.from({ length: 1 + random.int(4) }, () =>
    truth ? misreading(truth, random) : outOfThinAir(random),
  );
  const readings = new Map(
    [...rivals, ...(truth ? [truth] : [])].map((each) => [meaningKey(each.acts), each]),
  );
  const weights = [...readings.values()].map((each) =>
    Math.exp(1.3 * random.normal() + (each === truth ? clarity : 0)),
  );
  const total = weights.reduce((sum, weight) => sum + weight, truth ? 0.5 : 3);
  const all = [...readings.values()].map((each, index) => ({
    ...each,
    score: Math.floor((1000 * weights[index]!) / total) / 1000,
  }));
  return bestFirst(all).filter(({ score }) => score >= LEAST_SCORE);
}

/** A telephone line and a speech recognizer, for one call. Some calls have a worse line than others. */
export function noisyLine(random: Random): Line {
  const lineClarity = random.pick([1.4, 2.4, 2.8, 3.2]);
  return ({ acts, text, bargeIn }: Turn) => {
    if (text === undefined && !random.chance(CHANCE_OF_HEARING_NOISE)) {
      return { asr: [], heard: [{ acts: [], score: 1, correct: true }] };
    }
    const clarity = lineClarity - (bargeIn ? COST_OF_BARGE_IN : 0);
    const isLost = random.chance(0.25 * Math.exp(-clarity / 2));
    const truth = acts && text !== undefined && !isLost ? { acts, text } : undefined;
    const readings = scored(truth, clarity, random);
    return {
      asr: readings.map(({ text, score }) => ({ text, score })),
      heard: readings.map(
        (each): Hypothesis => ({
          acts: each.acts,
          score: each.score,
          correct: acts !== undefined && sameMeaning(each.acts, acts),
        }),
      ),
    };
  };
}
