import { type Act, actOf } from "@turnwise/core-types";
import type { BagExample, ClassifierEnsemble } from "../../training/ensemble.ts";
import { FeatureBag } from "../../training/feature-bag.ts";
import { actsOfShapeLabel, shapeLabelOf } from "../../training/shape-labels.ts";
import { distinctFillersOf, type Filler, fillersOf } from "./fillers.ts";

// A shape is spelt one item at a time, as in `inform(from)`, `request(fare)`, done. So each item is learned
// from every shape that holds it, and a shape that training never showed can still be spelt.

const DONE = "done";
const NO_FIT = shapeLabelOf(undefined);

const MOST_SHAPES = 5;
const MOST_STEPS = 12;
const MOST_REPEATS = 5;
const LEAST_PROBABILITY = 0.01;

export interface LikelyShape {
  /** In order, with no values. An item is repeated for each value that it takes. */
  readonly items: readonly Filler[];
  readonly probability: number;
}

interface Start {
  readonly spelt: readonly string[];
  readonly probability: number;
}

function spellingOf(acts: readonly Act[] | undefined): string[] {
  if (acts === undefined) return [NO_FIT];
  const items = distinctFillersOf(acts).map(({ type, slot }) =>
    shapeLabelOf([actOf(type, slot === undefined ? [] : [[slot, null]])]),
  );
  return [...items.sort(), DONE];
}

function repeatsOf(spelt: readonly string[]): number {
  return spelt.length - spelt.indexOf(spelt.at(-1)!);
}

function progressOf(spelt: readonly string[]): Map<string, number> {
  const progress = new Map(spelt.map((item) => [`Has ${item}`, 1]));
  progress.set(`After ${spelt.at(-1)} ${repeatsOf(spelt)}`, 2);
  return progress.set(`Spelt ${Math.min(3, spelt.length)}`, 1);
}

function canFollow(label: string, spelt: readonly string[]): boolean {
  const last = spelt.at(-1) ?? "";
  if (label === last) return repeatsOf(spelt) < MOST_REPEATS;
  return label === DONE || (label !== NO_FIT && label > last);
}

/** One example for each step. Absent acts are speech that no meaning fits. */
export function shapeExamples(
  features: FeatureBag,
  acts: readonly Act[] | undefined,
  weight: number,
): BagExample[] {
  return spellingOf(acts).map((label, step, spelling) => {
    const own = new FeatureBag(features);
    for (const [name, amount] of progressOf(spelling.slice(0, step))) own.set(name, amount);
    return { features: own, label, weight };
  });
}

/** The probabilities of one reply's shapes, worked out as far as they are asked for. */
export class Shapes {
  readonly #classifier: ClassifierEnsemble;
  readonly #features: FeatureBag;
  readonly #steps = new Map<string, Float64Array>();

  constructor(classifier: ClassifierEnsemble, features: FeatureBag) {
    this.#classifier = classifier;
    this.#features = features;
  }

  probabilityOf(acts: readonly Act[] | undefined): number {
    const spelling = spellingOf(acts);
    let probability = 1;
    for (const [step, label] of spelling.entries()) {
      const spelt = spelling.slice(0, step);
      // What is left of so unlikely a shape is not worth the time to work out.
      if (probability < LEAST_PROBABILITY && !this.#steps.has(spelt.join("&"))) return probability / 2;
      probability *= this.#next(spelt)[this.#classifier.labels.indexOf(label)] ?? 0;
    }
    return probability;
  }

  /** A best-first search. If it runs out of steps with nothing found, it finishes the best start that it has. */
  likeliest(): LikelyShape[] {
    const found: LikelyShape[] = [];
    const open: Start[] = [{ spelt: [], probability: 1 }];
    while (open.length > 0 && found.length < MOST_SHAPES) {
      const start = open.sort((a, b) => a.probability - b.probability).pop()!;
      const { spelt, probability } = start;
      if (probability < LEAST_PROBABILITY && found.length > 0) break;
      if (spelt.at(-1) === DONE) {
        const items = spelt.slice(0, -1).flatMap((item) => fillersOf(actsOfShapeLabel(item)!));
        found.push({ items, probability });
      } else if (this.#steps.size < MOST_STEPS) open.push(...this.#longer(start));
      else if (found.length === 0) open.splice(0, open.length, ...this.#longer(start));
    }
    return found;
  }

  /** The likely ways to go on, and the best one in any case. */
  #longer({ spelt, probability }: Start): Start[] {
    const { labels } = this.#classifier;
    const shares = this.#next(spelt);
    const allowed = [...labels.keys()].filter(
      (index) => shares[index]! > 0 && canFollow(labels[index]!, spelt),
    );
    const best = allowed.reduce((most, index) => Math.max(most, shares[index]!), 0);
    return allowed
      .filter((index) => shares[index] === best || probability * shares[index]! >= LEAST_PROBABILITY)
      .map((index) => ({ spelt: [...spelt, labels[index]!], probability: probability * shares[index]! }));
  }

  #next(spelt: readonly string[]): Float64Array {
    const key = spelt.join("&");
    let shares = this.#steps.get(key);
    if (shares === undefined) {
      const progress = progressOf(spelt);
      for (const [name, amount] of progress) this.#features.set(name, amount);
      shares = this.#classifier.probabilities(this.#features);
      for (const [name] of progress) this.#features.delete(name);
      this.#steps.set(key, shares);
    }
    return shares;
  }
}
