import {
  type BayesnetClassifier,
  type BayesnetData,
  type BayesnetOptions,
  bayesnet,
} from "@turnwise/bayesnet";
import { type Privacy, RARE_VALUE } from "../training/privacy.ts";
import { type Case, featuresOf, type Mask, type Query, rowsOf } from "./evidence.ts";
import { isValueNetwork } from "./labels.ts";
import { FeatureTable, type FeatureTableData } from "./table-3-features.ts";

export interface NetworksData {
  readonly table: FeatureTableData;
  readonly networks: readonly (readonly [name: string, network: BayesnetData])[];
}

/** A slot has many values and few examples of each, so only the features that K2 finds telling are used. */
const VALUE_SEARCH: BayesnetOptions = { maxParents: 1, startFromNaiveBayes: false };

/** The paper's set of Bayes nets λ, each a classifier with a name. */
export class Networks {
  readonly table: FeatureTable;
  readonly classifiers: ReadonlyMap<string, BayesnetClassifier>;
  readonly #positions = new Map<string, ReadonlyMap<string, number>>();
  /** The states of all of a network's variables: a value may be evidence without ever having been the answer. */
  readonly #states = new Map<string, ReadonlySet<string>>();

  private constructor(table: FeatureTable, classifiers: ReadonlyMap<string, BayesnetClassifier>) {
    this.table = table;
    this.classifiers = classifiers;
    for (const [name, { labels, network }] of classifiers) {
      this.#positions.set(name, new Map(labels.map((label, position) => [label, position])));
      this.#states.set(name, new Set(network.variables.flatMap(({ states }) => states)));
    }
  }

  /** One network for each name that the cases have a label for. Values that may not be quoted share one label. */
  static fit(
    cases: readonly Case[],
    table: FeatureTable,
    privacy: Privacy,
    searchOf: (name: string) => BayesnetOptions,
  ): Networks {
    const casesOf = new Map<string, Case[]>();
    for (const each of cases) {
      for (const name of each.labels.keys()) {
        if (!casesOf.has(name)) casesOf.set(name, []);
        casesOf.get(name)!.push(each);
      }
    }
    const fitted = [...casesOf].map(([name, own]) => {
      const masked: Mask = isValueNetwork(name) ? (value) => privacy.maskValue(value) : (label) => label;
      const options = isValueNetwork(name) ? VALUE_SEARCH : searchOf(name);
      return [name, bayesnet.fit(rowsOf(own, table, name, masked), options)] as const;
    });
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
    const masked = (label: string, known: Pick<Set<string>, "has">): string =>
      isValueNetwork(name) && !known.has(label) ? RARE_VALUE : label;
    const features = featuresOf(query, query.moment.flags, name, (label) =>
      masked(label, this.#states.get(name)!),
    );
    const probabilities = this.classifiers.get(name)!.probabilities(features);
    return (label) => {
      const position = positions.get(masked(label, positions));
      return position === undefined ? 0 : probabilities[position]!;
    };
  }

  toData(): NetworksData {
    const networks = [...this.classifiers].map(([name, classifier]) => [name, classifier.toData()] as const);
    return { table: this.table.toData(), networks };
  }
}
