import { type MaxentData, maxent } from "@turnwise/maxent";
import { type Classifier, Vocabulary, type VocabularyData } from "@turnwise/numerics";
import { encodeBags } from "../training/encode-bags.ts";
import type { FeatureBag } from "../training/feature-bag.ts";
import type { Privacy } from "../training/privacy.ts";

/** Whether something happened, and in what circumstances. */
export interface Occasion {
  readonly features: FeatureBag;
  readonly happened: boolean;
}

/** A constant, where the thing always or never happened. */
export type OddsData = number | { readonly vocabulary: VocabularyData; readonly weights: MaxentData };

const L2 = 2;
const MOST_FEATURES = 1500;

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

  static learn(occasionsByDialogue: Iterable<readonly Occasion[]>, privacy: Privacy): Odds {
    const { vocabulary, cases } = encodeBags(
      occasionsByDialogue,
      ({ features, happened }: Occasion) => ({ bags: [features], target: `${happened}` }),
      privacy,
      MOST_FEATURES,
    );
    const times = cases.filter(({ target }) => target === "true").length;
    if (times === 0 || times === cases.length) return new Odds(Math.sign(times));
    const examples = cases.map(({ vectors, target }) => ({ features: vectors[0]!, label: target }));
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
