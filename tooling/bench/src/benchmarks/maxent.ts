import { maxent as learner, type MaxentOptions } from "@turnwise/maxent";
import { logSumExp, unpackFloats } from "@turnwise/numerics";
import type { Benchmark, Contender } from "../harness/benchmark.ts";
import { node, python } from "../harness/programs.ts";
import { SPARSE_PROBLEMS, sizeOf } from "../inputs/dialogue-problems.ts";
import { examplesOf, type Problem, product } from "../inputs/matrix.ts";

export type Form = NonNullable<MaxentOptions["form"]>;

/** Packed floats: a row for each feature and then one for the bias, each with a weight for every label. */
export type Weights = string;

/** Everyone, Turnwise too, must come within this share of the least objective. */
const LARGEST_GAP = 1e-3;

const PEERS: ReadonlyMap<Form, readonly Contender[]> = new Map([
  [
    "multinomial",
    ["newton-cg", "lbfgs"].map((setting) => ({
      name: `scikit-learn, ${setting}`,
      program: python("sklearn_maxent"),
      setting,
      firstTolerance: 4e-4,
    })),
  ],
  [
    "one-versus-other",
    [
      { name: "LIBLINEAR, dual", program: python("liblinear_maxent"), setting: "7", firstTolerance: 1 },
      {
        name: "LIBLINEAR, primal",
        program: python("liblinear_maxent"),
        setting: "0",
        firstTolerance: 0.005,
      },
    ],
  ],
]);

/** The bias is treated as each form's peer treats it: scikit-learn spares it, and LIBLINEAR penalises it. */
export function optionsFor(form: Form): MaxentOptions {
  return { form, penaliseBias: form === "one-versus-other" };
}

function lossOf(form: Form, scores: Float64Array, label: number): number {
  if (form === "multinomial") return logSumExp(scores) - scores[label]!;
  const softplus = (score: number): number => Math.max(score, 0) + Math.log1p(Math.exp(-Math.abs(score)));
  return scores.reduce((loss, score) => loss + softplus(score), 0) - scores[label]!;
}

/** The summed log loss + ‖w‖²/2, computed here so that no contender marks its own work. */
function objectiveOf({ train, labelCount }: Problem, form: Form, packed: Weights): number {
  const weights = unpackFloats(packed, (train.columns + 1) * labelCount);
  const biases = weights.subarray(-labelCount);
  const penalised = optionsFor(form).penaliseBias ? weights : weights.subarray(0, -labelCount);
  const penalty = penalised.reduce((total, weight) => total + weight ** 2 / 2, 0);
  return product(train, weights, labelCount).reduce((total, sums, row) => {
    const scores = sums.map((score, label) => score + biases[label]!);
    return total + lossOf(form, scores, train.labels[row]!);
  }, penalty);
}

export const maxent: Benchmark<Weights> = {
  title: `MaxEnt on DSTC2, to within ${100 * LARGEST_GAP}% of the least objective`,
  patience: { least: 2, most: 20 },
  async *races(wanted) {
    for (const [features, load] of SPARSE_PROBLEMS) {
      for (const [form, peers] of PEERS) {
        if (!wanted(`${form} on ${features}`)) continue;
        const problem = await load();
        const best = learner.fit(examplesOf(problem.train), { ...optionsFor(form), tolerance: 1e-6 });
        const least = objectiveOf(problem, form, best.toData().network.layers[0]!.weights);
        const program = node("turnwise-maxent");
        yield {
          name: `${form} on ${features} (${sizeOf(problem)})`,
          input: JSON.stringify(problem.train),
          target: 2,
          turnwise: { name: "Turnwise", program, setting: form, firstTolerance: 0.004 },
          handicapped: { name: "Turnwise at its default tolerance", program, setting: form },
          peers,
          judge(weights) {
            const objective = objectiveOf(problem, form, weights);
            const detail = `${objective.toFixed(1)} for ${least.toFixed(1)}`;
            return { agrees: Math.abs(objective / least - 1) <= LARGEST_GAP, detail };
          },
        };
      }
    }
  },
};
