import type { Act, Dialogue, Speaker, Turn } from "@turnwise/core-types";
import type { Method, Storable } from "../training/method.ts";
import { fitWeights, type Predictors, type Weights, weightedSum } from "./regression.ts";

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

/** Ordinary speech, about 150 words a minute. It stands where a corpus has no times. */
const USUAL_RATES: Record<Source, Weights> = {
  text: new Map([
    ["words", 0.1],
    ["characters", 0.055],
  ]),
  acts: new Map([
    ["acts", 1],
    ["slots", 0.3],
    ["words", 0.1],
    ["characters", 0.055],
  ]),
};

function countWords(text: string): number {
  return text.match(/\S+/g)?.length ?? 0;
}

/** The paper numbers the act types. Here each has its own weight, as their order means nothing. */
function predictorsOf(acts: readonly Act[], text?: string): Predictors {
  const types = new Map<string, number>();
  let slots = 0;
  let values = "";
  for (const act of acts) {
    types.set(act.type, (types.get(act.type) ?? 0) + 1);
    for (const slot in act.slots) {
      slots++;
      values += `${act.slots[slot] ?? ""} `;
    }
  }
  const spoken = text ?? values;
  const predictors: [string, number][] = [
    ["acts", acts.length],
    ["slots", slots],
    ["words", countWords(spoken)],
    ["characters", spoken.length],
  ];
  for (const [type, count] of types) predictors.push([`type ${type}`, count]);
  return predictors;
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
    const target = !hasTimes && text ? weightedSum(USUAL_RATES.text, predictorsOf(acts, text)) : seconds;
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
    secondsOfActs: (acts) => acts.map((act) => weightedSum(weights.system.acts, predictorsOf([act]))),
    secondsOfTurn: ({ speaker, acts = [], text }) =>
      text
        ? weightedSum(weights[speaker].text, predictorsOf(acts, text))
        : weightedSum(weights[speaker].acts, predictorsOf(acts)),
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
