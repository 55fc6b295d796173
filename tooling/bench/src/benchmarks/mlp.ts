import type { Benchmark } from "../harness/benchmark.ts";
import { node, python } from "../harness/programs.ts";
import { denseProblem, SPARSE_PROBLEMS, sizeOf } from "../inputs/dialogue-problems.ts";
import type { Problem } from "../inputs/matrix.ts";

/** One layer of rectifiers and a softmax, trained by Adam at a constant rate with no dropout or decay. */
const TRAINING = { hidden: 96, batchSize: 256, epochs: 10, learningRate: 0.003 } as const;

export interface MlpInput extends Problem {
  readonly training: typeof TRAINING;
  readonly isDense: boolean;
}

/** The label predicted for each test row. */
export type Predictions = readonly number[];

/** The programs draw their own first weights and batches, so accuracies differ by chance. */
const LARGEST_GAP = 0.02;

export const mlp: Benchmark<Predictions> = {
  title: `MLP on DSTC2: ${TRAINING.hidden} hidden units, batches of ${TRAINING.batchSize}, ${TRAINING.epochs} epochs`,
  patience: { least: 12, most: 20 },
  async *races(wanted) {
    for (const [name, load] of [...SPARSE_PROBLEMS, ["dense", denseProblem] as const]) {
      if (!wanted(name)) continue;
      const problem = await load();
      const isDense = load === denseProblem;
      const { labels } = problem.test;
      const accuracyOf = (predictions: Predictions): number =>
        labels.filter((label, row) => label === predictions[row]).length / labels.length;
      yield {
        name: `${name} (${sizeOf(problem)})`,
        input: JSON.stringify({ ...problem, training: TRAINING, isDense } satisfies MlpInput),
        ...(!isDense && { target: 2 }),
        turnwise: { name: "Turnwise", program: node("turnwise-mlp") },
        peers: [
          { name: "scikit-learn", program: python("sklearn_mlp") },
          { name: "TensorFlow.js", program: node("tensorflow") },
        ],
        judge(answer, ours) {
          const [their, our] = [accuracyOf(answer), accuracyOf(ours)];
          const detail = `${(100 * their).toFixed(1)}% right to our ${(100 * our).toFixed(1)}%`;
          return { agrees: Math.abs(their - our) <= LARGEST_GAP, detail };
        },
      };
    }
  },
};
