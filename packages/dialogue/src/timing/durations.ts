import type { Act, Dialogue, Speaker, Turn } from "@turnwise/core-types";
import type { Method, Storable } from "../training/method.ts";
import { fitWeights, type Predictors, type Weights } from "../training/regression.ts";

/** How long things take to say: the barge-in paper's linear regressor (its footnote 5). */
export interface Durations extends Storable {
  /** The length of each of a prompt's acts, from that act alone, so it serves for a partial prompt too. */
  secondsOfActs(acts: readonly Act[]): number[];
  /** From the turn's words where it has them, else from its acts. Logged times are never read. */
  secondsOfTurn(turn: Pick<Turn, "speaker" | "acts" | "text">): number;
}

/** What a regressor counts words and characters in: the values of a turn's acts, or its text. */
type Source = "acts" | "text";

type DurationsData = Record<Speaker, Record<Source, [string, number][]>>;

/** The predictors other than act types, which are in lower case and so cannot clash with them. */
const [ACTS, SLOTS, WORDS, CHARACTERS] = ["ACTS", "SLOTS", "WORDS", "CHARACTERS"];

/** Ordinary speech, about 150 words a minute. It stands where a corpus has no times. */
const USUAL_PACE: Weights = new Map([
  [WORDS, 0.1],
  [CHARACTERS, 0.055],
]);
const USUAL_RATES: Record<Source, Weights> = {
  text: USUAL_PACE,
  acts: new Map([...USUAL_PACE, [ACTS, 1], [SLOTS, 0.3]]),
};

type Visitor = (predictor: string, amount: number) => void;

function visitWords(text: string, visit: Visitor): void {
  let words = 0;
  for (let at = 0; at < text.length; at++) {
    if (text[at] !== " " && (at === 0 || text[at - 1] === " ")) words++;
  }
  visit(WORDS, words);
  visit(CHARACTERS, text.length);
}

/** The paper numbers the act types. Here each has its own weight, as their order means nothing. */
function visitPredictors(acts: readonly Act[], text: string | undefined, visit: Visitor): void {
  if (text) visitWords(text, visit);
  for (const { type, slots } of acts) {
    visit(ACTS, 1);
    visit(type, 1);
    for (const slot in slots) {
      visit(SLOTS, 1);
      if (!text) visitWords(slots[slot] ?? "", visit);
    }
  }
}

function predictorsOf(acts: readonly Act[], text?: string): Predictors {
  const predictors = new Map<string, number>();
  visitPredictors(acts, text, (name, amount) => predictors.set(name, amount + (predictors.get(name) ?? 0)));
  return [...predictors];
}

function secondsOf(weights: Weights, acts: readonly Act[], text?: string): number {
  let seconds = 0;
  visitPredictors(acts, text, (name, amount) => {
    seconds += amount * (weights.get(name) ?? 0);
  });
  return seconds;
}

/** The logged length of a turn that was spoken to its end. */
export function wholeSeconds({ turns }: Dialogue, index: number): number | undefined {
  const { start, end } = turns[index]!;
  const isTimed = start !== undefined && end !== undefined && end > start;
  return isTimed && turns[index + 1]?.bargeIn === undefined ? end - start : undefined;
}

function fitSpeaker(dialogues: readonly Dialogue[], speaker: Speaker): DurationsData[Speaker] {
  const spoken = dialogues.flatMap((dialogue) =>
    dialogue.turns.flatMap(({ speaker: side, acts = [], text }, index) =>
      side === speaker ? { acts, text, seconds: wholeSeconds(dialogue, index) } : [],
    ),
  );
  const hasTimes = spoken.some(({ seconds }) => seconds !== undefined);
  const byText = spoken.flatMap(({ acts, text, seconds }) =>
    text && seconds !== undefined ? { predictors: predictorsOf(acts, text), target: seconds } : [],
  );
  const byActs = spoken.flatMap(({ acts, text, seconds }) => {
    // With no times, the words still tell which acts are long.
    const target = !hasTimes && text ? secondsOf(USUAL_PACE, acts, text) : seconds;
    return acts.length > 0 && target !== undefined ? { predictors: predictorsOf(acts), target } : [];
  });
  return {
    acts: [...fitWeights(byActs, USUAL_RATES.acts)],
    text: [...fitWeights(byText, USUAL_RATES.text)],
  };
}

function durationsFrom(data: DurationsData): Durations {
  const weightsOf = (speaker: Speaker): Record<Source, Weights> => ({
    acts: new Map(data[speaker].acts),
    text: new Map(data[speaker].text),
  });
  const weights = { system: weightsOf("system"), user: weightsOf("user") };
  return {
    secondsOfActs: (acts) => acts.map((act) => secondsOf(weights.system.acts, [act])),
    secondsOfTurn: ({ speaker, acts = [], text }) =>
      secondsOf(weights[speaker][text ? "text" : "acts"], acts, text),
    toData: () => data,
  };
}

export function fitDurations(dialogues: readonly Dialogue[]): Durations {
  return durationsFrom({ system: fitSpeaker(dialogues, "system"), user: fitSpeaker(dialogues, "user") });
}

export function loadDurations(data: unknown): Durations {
  return durationsFrom(data as DurationsData);
}

export const linearDurations: Method<Durations> = {
  lacks: () => undefined,
  train: ({ dialogues }) => fitDurations(dialogues),
  load: loadDurations,
};
