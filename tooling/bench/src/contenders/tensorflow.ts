import type { MlpInput, Predictions } from "../benchmarks/mlp.ts";
import type { Matrix } from "../inputs/matrix.ts";
import { inputText, npmPeer, serve } from "./serve.ts";

interface Tensor {
  argMax(axis: number): Tensor;
  dataSync(): Int32Array;
}

interface Model {
  compile(options: object): void;
  fit(rows: Tensor, labels: Tensor, options: object): Promise<unknown>;
  predict(rows: Tensor, options: object): Tensor;
}

/** The little that is used here, as its own types are not installed where this is checked. */
interface TensorFlow {
  readonly layers: { dense(options: object): object };
  readonly train: { adam(learningRate: number): object };
  enableProdMode(): void;
  setBackend(name: string): Promise<boolean>;
  sequential(options: object): Model;
  tensor2d(values: Float32Array, shape: [number, number]): Tensor;
  oneHot(labels: readonly number[], depth: number): Tensor;
}

const { peer: tf, version } = npmPeer<TensorFlow>("@tensorflow/tfjs");
npmPeer<{ setThreadsCount(count: number): void }>("@tensorflow/tfjs-backend-wasm").peer.setThreadsCount(1);
tf.enableProdMode();
if (!(await tf.setBackend("wasm"))) throw new Error("the WebAssembly back end did not start");

/** Its layers take no sparse input. */
function tensorOf({ columns, starts, indices, values, labels }: Matrix): Tensor {
  const cells = new Float32Array(labels.length * columns);
  for (let row = 0; row < labels.length; row++) {
    for (let at = starts[row]!; at < starts[row + 1]!; at++)
      cells[row * columns + indices[at]!] = values[at]!;
  }
  return tf.tensor2d(cells, [labels.length, columns]);
}

const { train, test, labelCount, training }: MlpInput = JSON.parse(inputText());
const { hidden, batchSize, epochs, learningRate } = training;
const rows = tensorOf(train);
const labels = tf.oneHot(train.labels, labelCount);

await serve({
  version: `${version} (WebAssembly)`,
  async run() {
    const model = tf.sequential({
      layers: [
        tf.layers.dense({ inputShape: [train.columns], units: hidden, activation: "relu" }),
        tf.layers.dense({ units: labelCount, activation: "softmax" }),
      ],
    });
    model.compile({ optimizer: tf.train.adam(learningRate), loss: "categoricalCrossentropy" });
    await model.fit(rows, labels, { batchSize, epochs, verbose: 0, yieldEvery: "never" });
    return model;
  },
  answer: (model): Predictions => [...model.predict(tensorOf(test), { batchSize }).argMax(1).dataSync()],
});
