import { type Classifier, checkFeatures, type Features } from "@turnwise/numerics";
import { ImpossibleEvidenceError } from "../inference/evidence.ts";
import { JunctionTree } from "../inference/junction-tree.ts";
import { MISSING } from "../learning/dataset.ts";
import { Discretiser } from "../learning/discretise.ts";
import { estimateNetwork } from "../learning/parameters.ts";
import { forEachValue } from "../learning/raw-columns.ts";
import type { Network } from "../network/network.ts";
import { CLASS, ClassPosterior } from "./class-posterior.ts";
import type { BayesnetData } from "./data.ts";

export class BayesnetClassifier implements Classifier<BayesnetData> {
  readonly labels: readonly string[];
  /** The class is its first variable, and the features follow. */
  readonly network: Network;
  readonly #data: BayesnetData;
  readonly #features = new Map<string, { variable: number; discretiser: Discretiser }>();
  /** Each variable's state in a row that gives no features. */
  readonly #leftOut: Int32Array;
  readonly #blanket: ClassPosterior;
  #tree: JunctionTree | undefined;

  constructor(data: BayesnetData) {
    this.#data = data;
    this.network = estimateNetwork(data.families, data.pseudoCount);
    this.labels = this.network.variables[CLASS]!.states;
    this.#blanket = new ClassPosterior(this.network);
    this.#leftOut = new Int32Array(data.families.length).fill(MISSING);
    data.codings.forEach((coding, index) => {
      const variable = index + 1;
      const { name, states } = data.families[variable]!;
      const discretiser = new Discretiser(coding, states);
      this.#features.set(name, { variable, discretiser });
      this.#leftOut[variable] = discretiser.leftOut;
    });
  }

  /** Where the model gives the features no chance under any label, the labels' prior. */
  probabilities(features: Features): Float64Array {
    checkFeatures(features);
    const states = this.#leftOut.slice();
    forEachValue(features, (value, name) => {
      const feature = this.#features.get(name);
      if (feature !== undefined) states[feature.variable] = feature.discretiser.stateOf(value);
    });
    const posterior = this.#blanket.isExact(states) ? this.#blanket.given(states) : this.#infer(states);
    return posterior ?? this.network.variables[CLASS]!.table.slice();
  }

  toData(): BayesnetData {
    return structuredClone(this.#data);
  }

  #infer(states: Int32Array): Float64Array | undefined {
    const { variables } = this.network;
    const given = new Map<string, string>();
    variables.forEach((variable, index) => {
      if (states[index] !== MISSING) given.set(variable.name, variable.states[states[index]!]!);
    });
    this.#tree ??= new JunctionTree(this.network);
    try {
      const { name } = variables[CLASS]!;
      const posterior = this.#tree.query({ given, ask: [name] }).posteriors[name]!;
      return Float64Array.from(this.labels, (label) => posterior[label]!);
    } catch (error) {
      if (error instanceof ImpossibleEvidenceError) return undefined;
      throw error;
    }
  }
}
