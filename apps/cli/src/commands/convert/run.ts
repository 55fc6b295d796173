import { formatDialogue, streamDialogues } from "@turnwise/corpus/node";
import { labelled } from "@turnwise/dialogue";
import { corpusOptionsOf, loadModel } from "../../io/input.ts";
import { checkOutput, writeOutput } from "../../io/output.ts";
import type { ConvertOptions } from "./command.ts";

export async function run(path: string | undefined, options: ConvertOptions): Promise<void> {
  await checkOutput(options.out, [path, options.label]);
  const model = options.label === undefined ? undefined : await loadModel(options.label);
  const dialogues =
    path === undefined
      ? (await import("@turnwise/demo")).demoCorpus().dialogues
      : streamDialogues(path, corpusOptionsOf(options));
  async function* lines(): AsyncIterable<string> {
    for await (const dialogue of dialogues)
      yield `${formatDialogue(model ? labelled(model, dialogue) : dialogue)}\n`;
  }
  await writeOutput(options.out, lines());
}
