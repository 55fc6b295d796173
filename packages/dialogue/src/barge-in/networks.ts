import {
  type BayesnetClassifier,
  type BayesnetData,
  type BayesnetOptions,
  bayesnet,
} from "@turnwise/bayesnet";
import { type Privacy, RARE_VALUE } from "../training/privacy.ts";
import { isValueNetwork, type Labels } from "./labels.ts";
import { type Evidence, FeatureTable, type FeatureTableData, NONE } from "./table-3-features.ts";

/** The evidence that the networks share, and the features that are a label of each one's own. */
export interface Query {
  readonly evidence: Evidence;
  /** Table 3's `prevLabel`. */
  readonly previous: Labels | undefined;
  /** The labels of the top hypothesis, when recognizing. */
  readonly top?: Labels;
}

export interface Case extends Query {
  readonly labels: Labels;
}

export interface NetworksData {
  readonly table: FeatureTableData;
  readonly networks: readonly (readonly [name: string, network: BayesnetData])[];
}

interface Row {
  readonly features: Evidence;
  readonly label: string;
}

const PREVIOUS_LABEL = "prevLabel";

/** A slot has many values and few examples of each, so only the features that K2 finds telling are used. */
const VALUE_SEARCH: BayesnetOptions = { maxParents: 1, startFromNaiveBayes: false };

function featuresOf(
  { evidence, previous, top }: Query,
  name: string,
  masked: (label: string) => string,
): Evidence {
  const labelIn = (labels: Labels | undefined): string => {
    const label = labels?.get(name);
    return label === undefined ? NONE : masked(label);
  };
  const features: Evidence = new Map();
  if (top !== undefined) features.set("topLabel", labelIn(top));
  for (const [feature, value] of evidence) features.set(feature, value);
  return features.set(PREVIOUS_LABEL, labelIn(previous));
}

/**
 * K2 takes the features in the order of the first row, so that row lists them all: the categories, which
 * make the best parents, then the binary features, then `prevLabel`.
 */
function inSearchOrder({ features, label }: Row, table: FeatureTable): Row {
  const ordered: Evidence = new Map(
    [...features].filter(([feature, value]) => value !== true && feature !== PREVIOUS_LABEL),
  );
  for (const flag of [...table.system, ...table.user]) ordered.set(flag, false);
  return { features: new Map([...ordered, ...features]), label };
}

/** The paper's set of Bayes nets λ, each a classifier with a name. */
export class Networks {
  readonly table: FeatureTable;
  readonly classifiers: ReadonlyMap<string, BayesnetClassifier>;
  readonly #positions = new Map<string, ReadonlyMap<string, number>>();

  private constructor(table: FeatureTable, classifiers: ReadonlyMap<string, BayesnetClassifier>) {
    this.table = table;
    this.classifiers = classifiers;
    for (const [name, { labels }] of classifiers)
      this.#positions.set(name, new Map(labels.map((label, position) => [label, position])));
  }

  /** One network for each name that the cases have a label for. Values that may not be quoted share one label. */
  static fit(
    cases: readonly Case[],
    table: FeatureTable,
    privacy: Privacy,
    search: BayesnetOptions,
  ): Networks {
    const rows = new Map<string, Row[]>();
    for (const each of cases) {
      for (const [name, label] of each.labels) {
        const masked = (text: string): string => (isValueNetwork(name) ? privacy.maskValue(text) : text);
        const row = { features: featuresOf(each, name, masked), label: masked(label) };
        if (rows.has(name)) rows.get(name)!.push(row);
        else rows.set(name, [inSearchOrder(row, table)]);
      }
    }
    const fitted = [...rows].map(
      ([name, examples]) =>
        [name, bayesnet.fit(examples, isValueNetwork(name) ? VALUE_SEARCH : search)] as const,
    );
    return new Networks(table, new Map(fitted));
  }

  static fromData({ table, networks }: NetworksData): Networks {
    const classifiers = networks.map(([name, data]) => [name, bayesnet.fromData(data)] as const);
    return new Networks(FeatureTable.fromData(table), new Map(classifiers));
  }

  /** The labels that a network can give; none where training gave no such network. */
  labelsOf(name: string): readonly string[] {
    return this.classifiers.get(name)?.labels ?? [];
  }

  /** P(y | e; λ) as a function of y. An unseen value counts as a rare one, and any other unseen label as 0. */
  posterior(name: string, query: Query): (label: string) => number {
    const positions = this.#positions.get(name);
    if (positions === undefined) return () => 0;
    const masked = (label: string): string =>
      isValueNetwork(name) && !positions.has(label) ? RARE_VALUE : label;
    const probabilities = this.classifiers.get(name)!.probabilities(featuresOf(query, name, masked));
    return (label) => {
      const position = positions.get(masked(label));
      return position === undefined ? 0 : probabilities[position]!;
    };
  }

  toData(): NetworksData {
    const networks = [...this.classifiers].map(([name, classifier]) => [name, classifier.toData()] as const);
    return { table: this.table.toData(), networks };
  }
}
