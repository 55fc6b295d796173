import { type Act, actOf, skeletonOf } from "@turnwise/core-types";
import type { BagExample, ClassifierEnsemble } from "../../training/ensemble.ts";
import { FeatureBag } from "../../training/feature-bag.ts";
import { actsOfShapeLabel, shapeLabelOf } from "../../training/shape-labels.ts";
import { fillersOf } from "./fillers.ts";

// A shape is spelt one item at a time, as in `inform(from)`, `request(fare)`, done. So each item is learned
// from every shape that holds it, and a shape that training never showed can still be spelt.

const DONE = "done";
const NO_FIT = shapeLabelOf(undefined);

const MOST_SHAPES = 5;
const MOST_STEPS = 14;
const LEAST_PROBABILITY = 0.01;

export interface LikelyShape {
  readonly skeleton: readonly Act[];
  readonly probability: number;
}

function spellingOf(acts: readonly Act[] | undefined): string[] {
  if (acts === undefined) return [NO_FIT];
  const items = fillersOf(acts).map(({ type, slot }) =>
    shapeLabelOf([actOf(type, slot === undefined ? [] : [[slot, null]])]),
  );
  return [...[...new Set(items)].sort(), DONE];
}

function progressOf(spelt: readonly string[]): [string, number][] {
  return [
    [`After ${spelt.at(-1)}`, 2],
    [`Spelt ${Math.min(3, spelt.length)}`, 1],
    ...spelt.map((item): [string, number] => [`Has ${item}`, 1]),
  ];
}

/** One example for each step. Absent acts are speech that no meaning fits. */
export function shapeExamples(features: FeatureBag, acts: readonly Act[] | undefined): BagExample[] {
  return spellingOf(acts).map((label, step, spelling) => ({
    features: new FeatureBag([...features, ...progressOf(spelling.slice(0, step))]),
    label,
  }));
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
      if (probability < LEAST_PROBABILITY) return probability / 2;
      probability *= this.#next(spelling.slice(0, step))[this.#classifier.labels.indexOf(label)] ?? 0;
    }
    return probability;
  }

  /** A best-first search, so the likeliest come first. */
  likeliest(): LikelyShape[] {
    const { labels } = this.#classifier;
    const found: LikelyShape[] = [];
    const open = [{ spelt: [] as string[], probability: 1 }];
    while (open.length > 0 && found.length < MOST_SHAPES) {
      const { spelt, probability } = open.sort((a, b) => a.probability - b.probability).pop()!;
      if (spelt.at(-1) === DONE) {
        found.push({
          skeleton: skeletonOf(spelt.slice(0, -1).flatMap((item) => actsOfShapeLabel(item)!)),
          probability,
        });
      } else if (this.#steps.size < MOST_STEPS) {
        this.#next(spelt).forEach((share, index) => {
          const label = labels[index]!;
          if (probability * share < LEAST_PROBABILITY || label === NO_FIT) return;
          if (label === DONE || label > (spelt.at(-1) ?? ""))
            open.push({ spelt: [...spelt, label], probability: probability * share });
        });
      }
    }
    return found;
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
