import { streamDialogues } from "@turnwise/corpus/node";
import { PREDICTORS } from "@turnwise/dialogue";
import { corpusOptionsOf, loadModel } from "../../io/input.ts";
import { checkOutput, writeOutput } from "../../io/output.ts";
import type { PredictOptions } from "./command.ts";

export async function run(modelPath: string, corpusPath: string, options: PredictOptions): Promise<void> {
  await checkOutput(options.out, [modelPath, corpusPath]);
  const model = await loadModel(modelPath);
  async function* lines(): AsyncIterable<string> {
    for await (const dialogue of streamDialogues(corpusPath, corpusOptionsOf(options))) {
      yield PREDICTORS[options.task](model, dialogue)
        .map((prediction) => `${JSON.stringify(prediction)}\n`)
        .join("");
    }
  }
  await writeOutput(options.out, lines());
}
