import { type Act, foldValue } from "@turnwise/core-types";
import type { BagChoice, ClassifierEnsemble, RankerEnsemble } from "../../training/ensemble.ts";
import { actsOfFillers, type Filler, fillersOf, itemOf } from "./fillers.ts";
import { isBlank, type SituatedLesson, type Situation } from "./lessons.ts";
import type { Lexicon } from "./lexicon.ts";
import { shapeFeatures } from "./shape-features.ts";
import { type LikelyShape, Shapes } from "./shapes.ts";
import { valueCandidates } from "./value-features.ts";

const MOST_READINGS = 6;
const LEAST_PROBABILITY = 0.01;

/** Builds meanings from words: first the shape, then a value for each of its slots. */
export interface Reader {
  readonly lexicon: Lexicon;
  readonly shapes: ClassifierEnsemble;
  readonly values: RankerEnsemble;
}

interface Option {
  readonly value: string | null;
  readonly probability: number;
}

/** A meaning being built. `rank` is its last value's place among the options. */
interface Draft {
  readonly fillers: readonly Filler[];
  readonly probability: number;
  readonly rank: number;
}

function likeliest(drafts: Draft[]): Draft[] {
  return drafts
    .sort((a, b) => b.probability - a.probability)
    .filter(
      ({ probability }, rank) => rank === 0 || (rank < MOST_READINGS && probability >= LEAST_PROBABILITY),
    );
}

function sameGap(a: Filler, b: Filler): boolean {
  return a.type === b.type && a.slot === b.slot;
}

/** A slot's probability is shared among the values that it takes at once. */
function likelihood(option: Option | undefined, filler: Filler, fillers: readonly Filler[]): number {
  return Math.min(1, (option?.probability ?? 0) * fillers.filter((other) => sameGap(other, filler)).length);
}

function folded(value: string | null): string | null {
  return value === null ? null : foldValue(value);
}

/** What a reader makes of one reply. */
export class Reading {
  readonly #reader: Reader;
  readonly #situation: Situation;
  readonly #shapes: Shapes;
  readonly #options = new Map<string, Option[]>();

  constructor(reader: Reader, situation: Situation) {
    this.#reader = reader;
    this.#situation = situation;
    this.#shapes = new Shapes(reader.shapes, shapeFeatures(situation, reader.lexicon));
  }

  /** Absent acts are speech that no meaning fits. */
  shapeProbability(acts: readonly Act[] | undefined): number {
    return this.#shapes.probabilityOf(acts);
  }

  /** The probability of a meaning's values, given its shape. */
  valuesProbability(fillers: readonly Filler[]): number {
    return fillers.reduce((product, filler) => {
      const option = this.#optionsFor(filler).find(({ value }) => folded(value) === folded(filler.value));
      return product * likelihood(option, filler, fillers);
    }, 1);
  }

  /** The likeliest meanings. Where nothing at all was heard there are none. */
  meanings(): Act[][] {
    if (isBlank(this.#situation)) return [];
    const drafts = this.#shapes.likeliest().flatMap((shape) => this.#filled(shape));
    return likeliest(drafts).map(({ fillers }) => actsOfFillers(fillers));
  }

  /** A beam search over the slots. A slot that is repeated takes its values best first. */
  #filled({ items, probability }: LikelyShape): Draft[] {
    let beam: Draft[] = [{ fillers: [], probability, rank: 0 }];
    for (const [at, item] of items.entries()) {
      const isRepeat = at > 0 && sameGap(item, items[at - 1]!);
      const options = this.#optionsFor(item).slice(0, MOST_READINGS);
      const longer = beam.flatMap((draft) =>
        options
          .map((option, rank) => ({
            fillers: [...draft.fillers, { ...item, value: option.value }],
            probability: draft.probability * likelihood(option, item, items),
            rank,
          }))
          .slice(isRepeat ? draft.rank + 1 : 0),
      );
      beam = likeliest(longer);
    }
    return beam;
  }

  #optionsFor({ type, slot }: Filler): Option[] {
    if (slot === undefined) return [{ value: null, probability: 1 }];
    const gap = { type, slot };
    const item = itemOf(gap);
    let options = this.#options.get(item);
    if (options === undefined) {
      const candidates = valueCandidates(this.#situation, gap, this.#reader.lexicon);
      const probabilities = this.#reader.values.probabilities(candidates.map(({ features }) => features));
      options = candidates.map(({ value }, index) => ({ value, probability: probabilities[index]! }));
      this.#options.set(
        item,
        options.sort((a, b) => b.probability - a.probability),
      );
    }
    return options;
  }
}

/** A choice for each slot of the lesson's answer whose value is among the candidates. */
export function valueChoices(lesson: SituatedLesson, lexicon: Lexicon): BagChoice[] {
  const [answer = [], ...others] = lesson.answers.map(fillersOf);
  return answer.flatMap((filler) => {
    const { type, slot } = filler;
    if (slot === undefined) return [];
    // Each of several values is a choice of its own, so that they come to share the probability.
    const isOnly = answer.every((other) => other === filler || !sameGap(other, filler));
    const alike = isOnly ? others.flat().filter((other) => sameGap(other, filler)) : [];
    const values = [filler, ...alike].map((right) => folded(right.value));
    const candidates = valueCandidates(lesson, { type, slot }, lexicon);
    const correct = [...candidates.keys()].filter((index) =>
      values.includes(folded(candidates[index]!.value)),
    );
    if (correct.length === 0 || correct.length === candidates.length) return [];
    return { candidates: candidates.map(({ features }) => features), correct, weight: lesson.weight };
  });
}
