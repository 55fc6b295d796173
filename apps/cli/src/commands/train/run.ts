import { setFlagsFromString } from "node:v8";
import {
  checkTrainable,
  DEFAULT_SEED,
  encodeModel,
  Model,
  missingPart,
  PART_NAMES,
} from "@turnwise/dialogue";
import { Lab, type Study, trialOf, WHOLE_CORPUS } from "@turnwise/evaluation";
import { loadCorpus, loadTrainingOptions } from "../../io/input.ts";
import { checkOutput, writeOutput } from "../../io/output.ts";
import { counted, tell } from "../../io/terminal.ts";
import { runStudy, turnCountOf } from "../../jobs/study.ts";
import type { TrainOptions } from "./command.ts";

const LARGE_CORPUS_TURNS = 200_000;

/** Each thread holds its own copy of a corpus, and a heap may grow to four times what it holds before it is swept. */
function savingMemory(options: TrainOptions): TrainOptions {
  setFlagsFromString("--heap-growing-percent=15");
  if (options.jobs === undefined && options.queue === undefined)
    tell(
      "The corpus is large, so training takes minutes. It keeps to one thread to save memory; --jobs adds more.",
    );
  return { ...options, jobs: options.jobs ?? 1 };
}

export async function run(path: string, options: TrainOptions): Promise<void> {
  const { out, recognizer, caller, manager, seed = DEFAULT_SEED } = options;
  await checkOutput(out, [path, options.domain, options.database]);
  const study: Study = {
    ...(await loadTrainingOptions(options)),
    corpus: await loadCorpus(path, options),
    seed,
  };
  const asked = { recognizer, caller, manager };
  checkTrainable(trialOf(study, WHOLE_CORPUS).set, asked);

  const methods = new Map(Object.entries(asked));
  const chosen = Object.fromEntries(PART_NAMES.map((name) => [name, methods.get(name) ?? "default"]));
  const work = turnCountOf(study) < LARGE_CORPUS_TURNS ? options : savingMemory(options);
  const data = await runStudy("Training", study, work, (runner) =>
    new Lab(study, runner).model(WHOLE_CORPUS, chosen),
  );
  await writeOutput(out, [await encodeModel(new Model(data))]);

  for (const name of PART_NAMES) {
    const part = data.parts[name]!;
    if ("lacks" in part) tell(`The model has ${missingPart(name, part.lacks)}.`);
  }
  tell(
    `Wrote ${out}, learned from ${counted(study.corpus.dialogues.length, data.synthetic ? "synthetic dialogue" : "dialogue")}.`,
  );
}
