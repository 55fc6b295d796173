import type { Network } from "@turnwise/bayesnet";
import { Random } from "@turnwise/numerics";
import type { Benchmark, Verdict } from "../harness/benchmark.ts";
import { node, python } from "../harness/programs.ts";
import { changingEvidence, type Findings } from "../inputs/changing-evidence.ts";
import { networkNamed, networkNames } from "../inputs/shared-data.ts";

export interface InferenceInput {
  /** In a table the variable's own state runs fastest, then its last parent's. */
  readonly variables: readonly {
    readonly name: string;
    readonly states: readonly string[];
    readonly parents: readonly string[];
    readonly table: readonly number[];
  }[];
  /** Answered before the clock starts, so that an engine has compiled the network. */
  readonly opening: Findings;
  readonly cases: readonly Findings[];
}

/** The probability of every state of every variable in every case, in the input's order. */
export type Posteriors = readonly number[];

/** bayesjs rounds to eight places. */
const LARGEST_GAP = 1e-7;

function inputFor(network: Network, random: Random): InferenceInput {
  const variables = network.variables.map(({ name, states, parents, table }) => ({
    name,
    states,
    parents: parents.map((parent) => network.variables[parent]!.name),
    table: [...table],
  }));
  const isSmall = variables.reduce((entries, { table }) => entries + table.length, 0) < 2000;
  const [opening] = changingEvidence(network, 1, random.fork("opening"));
  return { variables, opening: opening!, cases: changingEvidence(network, isSmall ? 16 : 3, random) };
}

function judge(answer: Posteriors, ours: Posteriors): Verdict {
  const gap = ours.reduce((most, our, at) => Math.max(most, Math.abs(our - (answer[at] ?? Number.NaN))), 0);
  return { agrees: gap <= LARGEST_GAP, detail: `within ${gap.toExponential(0)}` };
}

export const inference: Benchmark<Posteriors> = {
  title: "All posteriors under changing evidence, for each query",
  meanTarget: 10,
  patience: { least: 1.5, most: 8 },
  async *races(wanted) {
    for (const name of networkNames().filter(wanted)) {
      const input = inputFor(networkNamed(name), Random.fromSeed(name));
      const pyagrum = python("pyagrum_inference");
      yield {
        name,
        input: JSON.stringify(input),
        units: input.cases.length,
        target: 2,
        turnwise: { name: "Turnwise", program: node("turnwise-inference") },
        peers: [
          { name: "pyAgrum, lazy", program: pyagrum, setting: "LazyPropagation" },
          { name: "pyAgrum, Shafer–Shenoy", program: pyagrum, setting: "ShaferShenoyInference" },
          { name: "bayesjs", program: node("bayesjs") },
        ],
        judge,
      };
    }
  },
};
