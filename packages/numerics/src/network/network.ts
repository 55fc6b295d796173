import { atPlace, InputError } from "@turnwise/core-types";
import * as z from "zod";
import { Activation } from "../generated/kernels.ts";
import { copyColumns, padded, SparseRows } from "../kernels/sparse-rows.ts";
import { type Floats, Workspace } from "../kernels/workspace.ts";
import type { Features } from "../learning/learner.ts";
import type { VocabularyData } from "../learning/vocabulary.ts";
import { packFloats } from "../packing.ts";
import { Encoding, type EncodingData, entriesIn } from "./encoding.ts";

export const ACTIVATIONS = { relu: Activation.Relu, sigmoid: Activation.Sigmoid } as const;
export type ActivationName = keyof typeof ACTIVATIONS;

/** Row-major weights: a row of `units` for each input, then one for the bias. */
export interface LayerWeights {
  readonly units: number;
  readonly weights: Float32Array;
}

export interface NetworkData {
  readonly encoding: EncodingData;
  readonly activation: ActivationName;
  readonly layers: readonly { readonly units: number; readonly weights: string }[];
}

export const networkSchema: z.ZodType<NetworkData> = z.object({
  // `Vocabulary.fromData` checks the rest of a vocabulary.
  encoding: z.union([z.int().min(0), z.custom<VocabularyData>((data) => typeof data === "object")]),
  activation: z.enum(["relu", "sigmoid"]),
  layers: z.array(z.object({ units: z.int().min(1), weights: z.string() })).min(1),
});

interface Layer {
  readonly units: number;
  readonly width: number;
  readonly weights: Floats;
  readonly sums: Floats;
  input: SparseRows;
}

/** A trained feed-forward network, whose weights stay where the kernels read them. A linear model has one layer. */
export class Network {
  readonly outputs: number;
  readonly #encoding: Encoding;
  readonly #activation: ActivationName;
  readonly #workspace: Workspace;
  readonly #layers: readonly Layer[];

  constructor(encoding: Encoding, layers: readonly LayerWeights[], activation: ActivationName = "relu") {
    const workspace = Workspace.shared(layers.reduce((bytes, { weights }) => bytes + weights.byteLength, 0));
    this.outputs = layers.at(-1)!.units;
    this.#encoding = encoding;
    this.#activation = activation;
    this.#workspace = workspace;
    this.#layers = layers.map(({ units, weights }, index) => {
      const width = padded(units);
      const placed = workspace.floats((weights.length / units) * width);
      copyColumns(weights, units, placed.view, width, units);
      const input = new SparseRows(workspace, 1, (layers[index - 1]?.units ?? 0) + 1);
      return { units, width, weights: placed, sums: workspace.floats(width), input };
    });
  }

  /** From data whose layers hold their weights in some form, of which `weightsOf` makes `count` numbers. */
  static fromData<Stored extends { readonly units: number }>(
    data: Omit<NetworkData, "layers"> & { readonly layers: readonly Stored[] },
    outputs: number,
    weightsOf: (layer: Stored, count: number) => Float32Array,
  ): Network {
    const encoding = Encoding.fromData(data.encoding);
    const layers = data.layers.map((layer, index) => {
      const { units } = layer;
      const inputs = data.layers[index - 1]?.units ?? encoding.size;
      return { units, weights: atPlace(`layer ${index + 1}`, () => weightsOf(layer, (inputs + 1) * units)) };
    });
    const { units } = layers.at(-1)!;
    if (units !== outputs) throw new InputError(`the last layer must have ${outputs} units, got ${units}`);
    return new Network(encoding, layers, data.activation);
  }

  toData(): NetworkData {
    const layers = this.#layers.map(({ units, width, weights }) => {
      const compact = new Float32Array((weights.length / width) * units);
      copyColumns(weights.view, width, compact, units, units);
      return { units, weights: packFloats(compact) };
    });
    return { encoding: this.#encoding.toData(), activation: this.#activation, layers };
  }

  /** The first output's sum. */
  score(features: Features): number {
    const score = this.#forward(features).sums.view[0]!;
    if (!Number.isFinite(score)) throw overflow();
    return score;
  }

  /** The softmax of the outputs' sums, or their sigmoids divided by their total. */
  probabilities(features: Features, output: "softmax" | "sigmoid"): Float64Array {
    const { sums, units, width } = this.#forward(features);
    const { kernels } = this.#workspace;
    if (!Number.isFinite(kernels.largestSize(sums.address, units))) throw overflow();
    if (output === "softmax") kernels.softmaxRow(sums.address, units, width, 1);
    else kernels.sigmoidRow(sums.address, width);
    const { view } = sums;
    let total = 0;
    for (let unit = 0; unit < units; unit++) total += view[unit]!;
    const probabilities = new Float64Array(units);
    for (let unit = 0; unit < units; unit++) probabilities[unit] = view[unit]! / total;
    return probabilities;
  }

  #forward(features: Features): Layer {
    const vector = this.#encoding.vectorOf(features);
    const layers = this.#layers;
    const workspace = this.#workspace;
    let layer = layers[0]!;
    if (entriesIn(vector) > layer.input.indices.length) {
      layer.input = new SparseRows(workspace, 1, 2 * entriesIn(vector));
    }
    this.#encoding.write(vector, layer.input, 0);
    for (let next = 1; ; next++) {
      layer.input.multiply(1, layer.weights, layer.width, layer.sums);
      if (next === layers.length) return layer;
      const { starts, indices, values } = layers[next]!.input;
      workspace.kernels.activateRows(
        ACTIVATIONS[this.#activation],
        layer.sums.address,
        1,
        layer.units,
        layer.width,
        0,
        0,
        starts.address,
        indices.address,
        values.address,
      );
      layer = layers[next]!;
    }
  }
}

function overflow(): InputError {
  return new InputError("the features are too large for this model: its scores overflow");
}
