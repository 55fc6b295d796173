import { foldValue } from "@turnwise/core-types";
import { tokensOf } from "../../text/tokens.ts";
import { lazily } from "../../training/lazily.ts";
import { countSharing, type Privacy } from "../../training/privacy.ts";
import { fillersOf, itemOf, valuedFillersOf } from "./fillers.ts";
import { append } from "./groups.ts";
import type { Lesson } from "./lessons.ts";
import { END, placesOf, START, type Utterance } from "./utterance.ts";

const MOST_CUES = 12;
const LEAST_CUE_STRENGTH = 0.08;
/** Words that ASR doubts more than this are not counted as said. */
const LEAST_WEIGHT = 0.6;
/** A slot with fewer values than this is taken to have no others. */
const FEWEST_OPEN_VALUES = 6;
const LONGEST_SPAN = 16;

type Weights = readonly (readonly [name: string, weight: number])[];

export interface SlotData {
  /** How often callers gave each value, the commonest first. */
  readonly values: Weights;
  /** Present if values are usually said word for word, so that new ones can be copied from the text. */
  readonly spans?: { readonly longest: number; readonly after: Weights; readonly before: Weights };
}

/** What training shows of slots and values. It quotes only what `Privacy` allows. */
export interface LexiconData {
  readonly slots: readonly (readonly [slot: string, data: SlotData])[];
  /** The words that go with each folded value, as "sixty one" does with 61b, and how strongly. */
  readonly cues: readonly (readonly [value: string, cues: Weights])[];
  /** The items that have been seen with no value, and with one. */
  readonly bare: readonly string[];
  readonly valued: readonly string[];
}

function strongestFirst(weights: Iterable<readonly [string, number]>): [string, number][] {
  return Array.from(weights, ([name, weight]): [string, number] => [name, Number(weight.toFixed(3))]).sort(
    ([, a], [, b]) => b - a,
  );
}

function saidIn({ grams }: Utterance): string[] {
  return [...grams.keys()].filter(
    (gram) => grams.get(gram)! >= LEAST_WEIGHT && gram !== START && gram !== END,
  );
}

/** A value that a caller gave. */
interface Use {
  readonly value: string;
  readonly utterance: Utterance;
  readonly dialogue: number;
}

/** In how many of the uses each item occurs, for the items that enough dialogues share. */
function sharedCounts(
  uses: readonly Use[],
  itemsOf: (use: Use) => string[],
  privacy: Privacy,
): [string, number][] {
  const items = uses.map(itemsOf);
  const byDialogue = new Map<number, string[][]>();
  for (const [index, { dialogue }] of uses.entries()) append(byDialogue, dialogue, items[index]!);
  const shared = privacy.shared([...byDialogue.values()].map((lists) => lists.flat()));
  return [...countSharing(items)].filter(([item]) => shared.has(item));
}

/** Dice's coefficient, less one meeting, which may be chance. */
function cuesOf(uses: readonly Use[], gramCounts: ReadonlyMap<string, number>, privacy: Privacy): Weights {
  const strengths = sharedCounts(uses, ({ utterance }) => saidIn(utterance), privacy).map(
    ([gram, together]) => [gram, (2 * (together - 1)) / (uses.length + gramCounts.get(gram)!)] as const,
  );
  return strongestFirst(strengths.filter(([, strength]) => strength >= LEAST_CUE_STRENGTH)).slice(
    0,
    MOST_CUES,
  );
}

function spansOf(uses: readonly Use[], privacy: Privacy, withPunctuation: boolean): SlotData["spans"] {
  const borders = new Map<Use, { length: number; left: string; right: string }>();
  for (const use of uses) {
    const phrase = tokensOf(use.value, withPunctuation).map(({ word }) => word);
    const words = use.utterance.best?.words ?? [];
    const [at] = placesOf(phrase, words);
    if (at === undefined) continue;
    borders.set(use, {
      length: phrase.length,
      left: words[at - 1] ?? START,
      right: words[at + phrase.length] ?? END,
    });
  }
  const copied = [...borders.keys()];
  const variety = new Set(copied.map(({ value }) => foldValue(value))).size;
  if (variety < FEWEST_OPEN_VALUES || copied.length < uses.length / 4) return undefined;
  const occurrences = countSharing(copied.map(({ utterance }) => [START, END, ...utterance.best!.words]));
  const sharesOf = (side: "left" | "right"): Weights =>
    strongestFirst(
      sharedCounts(copied, (use) => [borders.get(use)![side]], privacy).map(([word, count]) => [
        word,
        count / (occurrences.get(word)! + 1),
      ]),
    );
  const longest = [...borders.values()].reduce((most, { length }) => Math.max(most, length), 0);
  return { longest: Math.min(LONGEST_SPAN, longest + 1), after: sharesOf("left"), before: sharesOf("right") };
}

/** Each value is spelt as it was first seen. */
function valuesOf(uses: readonly Use[], privacy: Privacy): Weights {
  const spellings = new Map(uses.toReversed().map(({ value }) => [foldValue(value), value]));
  const counts = [...countSharing(uses.map(({ value }) => [foldValue(value)]))];
  return strongestFirst(
    counts
      .filter(([value]) => privacy.allowsValue(value))
      .map(([value, count]) => [spellings.get(value)!, count]),
  );
}

export function learnLexicon(
  lessonsByDialogue: readonly (readonly Lesson[])[],
  privacy: Privacy,
  withPunctuation: boolean,
): LexiconData {
  const bySlot = new Map<string, Use[]>();
  const byValue = new Map<string, Use[]>();
  for (const [dialogue, lessons] of lessonsByDialogue.entries()) {
    for (const { answers, utterance } of lessons) {
      for (const { slot, value } of valuedFillersOf(answers[0] ?? [])) {
        const use = { value, utterance, dialogue };
        append(bySlot, slot, use);
        if (privacy.allowsValue(value) && utterance.best !== undefined)
          append(byValue, foldValue(value), use);
      }
    }
  }
  const lessons = lessonsByDialogue.flat();
  const gramCounts = countSharing(
    byValue.size === 0 ? [] : lazily(lessons, ({ utterance }) => saidIn(utterance)),
  );
  const fillers = lessons.flatMap(({ answers }) => fillersOf(answers[0] ?? []));
  const itemsWhere = (isBare: boolean): string[] => [
    ...new Set(fillers.filter(({ value }) => (value === null) === isBare).map(itemOf)),
  ];
  return {
    slots: [...bySlot].map(([slot, uses]) => [
      slot,
      { values: valuesOf(uses, privacy), spans: spansOf(uses, privacy, withPunctuation) },
    ]),
    cues: [...byValue].map(([value, uses]) => [value, cuesOf(uses, gramCounts, privacy)]),
    bare: itemsWhere(true),
    valued: itemsWhere(false),
  };
}
