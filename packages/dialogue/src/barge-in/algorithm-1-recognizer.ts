import type { BayesnetOptions } from "@turnwise/bayesnet";
import { UNKNOWN } from "@turnwise/core-types";
import type { Recognizer } from "../recognizers/recognizer.ts";
import { bestFirst, type Scored } from "../tracker/seats.ts";
import type { SystemState } from "../tracker/state.ts";
import type { Method } from "../training/method.ts";
import { lacksActs } from "../training/needs.ts";
import type { Privacy } from "../training/privacy.ts";
import type { Query } from "./evidence.ts";
import { TYPES, USER_SPEAKS } from "./labels.ts";
import { Networks, type NetworksData } from "./networks.ts";
import {
  type Candidate,
  type Overhearing,
  overhearingOf,
  type RecognitionExample,
  recognitionExamplesOf,
  totalScore,
} from "./recognition-examples.ts";
import { FeatureTable, NONE } from "./table-3-features.ts";

/** Every feature depends on the class, and on one more parent where K2 finds one. */
const SEARCH: BayesnetOptions = { maxParents: 2 };
const SCORE_BINS = 5;
/** Neither a label that training never saw nor a score of 0 rules a hypothesis out. */
const LEAST_PROBABILITY = 0.0001;
const LEAST_SCORE = 0.001;

/** Table 3, with whether the user broke in and what the top hypothesis is worth. */
function queryOf(overhearing: Overhearing, table: FeatureTable): Query {
  const { labels, score } = overhearing.candidates[0]!;
  const categories = table.categoriesOf(overhearing);
  categories[USER_SPEAKS] = String(overhearing.isBargeIn);
  categories.topScore = String(Math.min(SCORE_BINS - 1, Math.floor(score * SCORE_BINS)));
  return { moment: overhearing, categories, previous: overhearing.previous, top: labels };
}

function groupedByLabel(candidates: readonly Candidate[], network: string): Map<string, Candidate[]> {
  const groups = new Map<string, Candidate[]>();
  for (const candidate of candidates) {
    const label = candidate.labels.get(network) ?? NONE;
    groups.set(label, [...(groups.get(label) ?? []), candidate]);
  }
  return groups;
}

/** Algorithm 1: the likeliest act types, then attributes, then each value, among the N-best list and silence. */
export class BayesRecognizer implements Recognizer {
  readonly networks: Networks;

  constructor(networks: Networks) {
    this.networks = networks;
  }

  static fit(
    examples: readonly RecognitionExample[],
    table: FeatureTable,
    privacy: Privacy,
  ): BayesRecognizer {
    const cases = examples.map((example) => ({ query: queryOf(example, table), labels: example.labels }));
    return new BayesRecognizer(Networks.fit(cases, table, privacy, () => SEARCH));
  }

  recognize(state: SystemState): Scored[] {
    return this.readingsOf(overhearingOf(state, "partial"));
  }

  readingsOf(overhearing: Overhearing): Scored[] {
    const query = queryOf(overhearing, this.networks.table);
    const [verdict, ...others] = this.#narrow(overhearing.candidates, query, [], 1);
    return [verdict!, ...bestFirst(others)];
  }

  toData(): NetworksData {
    return this.networks.toData();
  }

  /**
   * Lines 6, 7 and 10 are one step: the next network divides the candidates that are left by label, and shares
   * their probability out. The likeliest label comes first, so the first reading follows each arg max.
   */
  #narrow(candidates: readonly Candidate[], query: Query, asked: readonly string[], share: number): Scored[] {
    const network = [...candidates[0]!.labels.keys()].find((name) => !asked.includes(name));
    if (network === undefined || (network !== TYPES && candidates.length === 1)) {
      return candidates.map(({ acts }) => ({ acts, score: share / candidates.length }));
    }
    const probabilityOf = this.networks.posterior(network, query);
    const groups = [...groupedByLabel(candidates, network)].map(([label, members]) => ({
      members,
      // The list's own scores enter as soft evidence on the class.
      score: (probabilityOf(label) + LEAST_PROBABILITY) * (totalScore(members) + LEAST_SCORE),
    }));
    const noneIsRight = network === TYPES ? probabilityOf(UNKNOWN) : 0;
    const total = totalScore(groups) + noneIsRight;
    return bestFirst(groups).flatMap(({ members, score }) =>
      this.#narrow(members, query, [...asked, network], (share * score) / total),
    );
  }
}

export const bayesRecognizer: Method<BayesRecognizer> = {
  lacks: ({ hearing, dialogues }) =>
    hearing.heard
      ? lacksActs(dialogues, "user")
      : "user turns with N-best meanings (`heard`) to choose among",
  train(set) {
    const examples = set.dialogues.flatMap((dialogue) => recognitionExamplesOf(dialogue, set, "partial"));
    return BayesRecognizer.fit(examples, FeatureTable.of(set), set.privacy);
  },
  load: (data) => new BayesRecognizer(Networks.fromData(data as NetworksData)),
};
