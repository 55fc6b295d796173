import { maxent } from "@turnwise/maxent";
import { type Form, optionsFor, type Weights } from "../benchmarks/maxent.ts";
import { examplesOf } from "../inputs/matrix.ts";
import { inputText, serve, setting } from "./serve.ts";

const examples = examplesOf(JSON.parse(inputText()));

await serve({
  run: (_, tolerance) =>
    maxent.fit(examples, { ...optionsFor(setting as Form), ...(tolerance && { tolerance }) }),
  answer: (classifier): Weights => classifier.toData().network.layers[0]!.weights,
});
