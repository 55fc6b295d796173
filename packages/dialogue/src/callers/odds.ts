import { type MaxentData, maxent } from "@turnwise/maxent";
import { type Classifier, Vocabulary, type VocabularyData } from "@turnwise/numerics";
import { type FeatureBag, sharedVocabulary } from "../training/feature-bag.ts";
import type { Privacy } from "../training/privacy.ts";

/** Whether something happened, and in what circumstances. */
export interface Occasion {
  readonly bag: FeatureBag;
  readonly happened: boolean;
}

/** A constant, where the thing always or never happened. */
export type OddsData = number | { readonly vocabulary: VocabularyData; readonly weights: MaxentData };

const L2 = 2;
const FEWEST_USES = 4;

/** The chance of a yes-or-no event, by logistic regression. */
export class Odds {
  readonly #data: OddsData;
  readonly #model: { vocabulary: Vocabulary; classifier: Classifier } | undefined;

  constructor(data: OddsData) {
    this.#data = data;
    if (typeof data === "number") return;
    this.#model = {
      vocabulary: Vocabulary.fromData(data.vocabulary),
      classifier: maxent.fromData(data.weights),
    };
  }

  static learn(occasionsByDialogue: readonly (readonly Occasion[])[], privacy: Privacy): Odds {
    const occasions = occasionsByDialogue.flat();
    const times = occasions.filter(({ happened }) => happened).length;
    if (times === 0 || times === occasions.length) return new Odds(Math.sign(times));
    const bags = occasionsByDialogue.map((each) => each.map(({ bag }) => bag));
    const vocabulary = sharedVocabulary(bags, privacy, FEWEST_USES);
    const examples = occasions.map(({ bag, happened }) => ({
      features: vocabulary.encode(bag),
      label: `${happened}`,
    }));
    return new Odds({ vocabulary: vocabulary.toData(), weights: maxent.fit(examples, { l2: L2 }).toData() });
  }

  /** The features are worked out only if they matter. */
  probability(features: () => FeatureBag): number {
    if (this.#model === undefined) return this.#data as number;
    const { classifier, vocabulary } = this.#model;
    return classifier.probabilities(vocabulary.encode(features()))[classifier.labels.indexOf("true")]!;
  }

  toData(): OddsData {
    return this.#data;
  }
}
