import { type Act, actOf, foldValue, type SlotEntry } from "@turnwise/core-types";
import type { Random } from "@turnwise/numerics";
import type { BagChoice, ClassifierEnsemble, RankerEnsemble } from "../../training/ensemble.ts";
import { type Filler, fillersOf, type Gap, itemOf } from "./fillers.ts";
import type { Lesson, Situation } from "./lessons.ts";
import type { Lexicon } from "./lexicon.ts";
import { shapeFeatures } from "./shape-features.ts";
import { Shapes } from "./shapes.ts";
import { valueCandidates } from "./value-features.ts";

const MOST_READINGS = 6;
const LEAST_PROBABILITY = 0.01;
/** This share of values is shown again as if new, or the ranker would learn that the right one is always known. */
const FORGOTTEN_SHARE = 0.25;
const FORGOTTEN_WEIGHT = 0.3;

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

  /** Given that the shape has the filler's slot. */
  valueProbability({ type, slot, value }: Filler): number {
    if (slot === undefined) return 1;
    return (
      this.#optionsFor({ type, slot }).find((option) => folded(option.value) === folded(value))
        ?.probability ?? 0
    );
  }

  /** How often callers gave a value in training. */
  countOf(slot: string, folded: string): number {
    return this.#reader.lexicon.slots.get(slot)?.entries.get(folded)?.count ?? 0;
  }

  /** The likeliest meanings. */
  meanings(): Act[][] {
    return this.#shapes
      .likeliest()
      .flatMap(({ skeleton, probability }) => this.#filled(skeleton, probability))
      .sort((a, b) => b.probability - a.probability)
      .slice(0, MOST_READINGS)
      .map(({ acts }) => acts);
  }

  /** A beam search over the slots. The best filling is kept however unlikely it is. */
  #filled(skeleton: readonly Act[], probability: number): { acts: Act[]; probability: number }[] {
    let beam = [{ values: [] as (string | null)[], probability }];
    for (const { type, slot } of fillersOf(skeleton)) {
      if (slot === undefined) continue;
      const options = this.#optionsFor({ type, slot }).slice(0, MOST_READINGS);
      beam = beam
        .flatMap((partial) =>
          options.map((option) => ({
            values: [...partial.values, option.value],
            probability: partial.probability * option.probability,
          })),
        )
        .sort((a, b) => b.probability - a.probability)
        .filter(
          (partial, rank) => rank === 0 || (rank < MOST_READINGS && partial.probability >= LEAST_PROBABILITY),
        );
    }
    return beam.map(({ values, probability }) => ({
      acts: skeleton.map(({ type, slots = {} }) =>
        actOf(
          type,
          Object.keys(slots).map((slot): SlotEntry => [slot, values.shift()!]),
        ),
      ),
      probability,
    }));
  }

  #optionsFor(gap: Gap): Option[] {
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
export function valueChoices(lesson: Lesson, lexicon: Lexicon, random: Random): BagChoice[] {
  const right = lesson.answers.flatMap(fillersOf);
  return fillersOf(lesson.answers[0] ?? []).flatMap(({ type, slot, value }) => {
    if (slot === undefined) return [];
    const values = right
      .filter((filler) => filler.type === type && filler.slot === slot)
      .map((filler) => folded(filler.value));
    const choiceOf = (weight: number, forgotten?: string): BagChoice[] => {
      const candidates = valueCandidates(lesson, { type, slot }, lexicon, forgotten);
      const correct = [...candidates.keys()].filter((index) =>
        values.includes(folded(candidates[index]!.value)),
      );
      if (correct.length === 0 || correct.length === candidates.length) return [];
      return [{ candidates: candidates.map(({ features }) => features), correct, weight }];
    };
    const forgets = value !== null && random.chance(FORGOTTEN_SHARE);
    return [...choiceOf(1), ...(forgets ? choiceOf(FORGOTTEN_WEIGHT, foldValue(value)) : [])];
  });
}
