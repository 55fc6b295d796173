import type { Corpus } from "@turnwise/core-types";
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
import { runStudy } from "../../jobs/study.ts";
import type { TrainOptions } from "./command.ts";
import { compacted, isLarge, sweepOften } from "./large-corpus.ts";

async function corpusAt(path: string, options: TrainOptions): Promise<Corpus> {
  const corpus = await loadCorpus(path, options);
  if (!isLarge(corpus)) return corpus;
  sweepOften();
  return compacted(corpus);
}

/** Each thread would hold its own copy of a large corpus. */
function onOneThread(options: TrainOptions): TrainOptions {
  if (options.jobs !== undefined || options.queue !== undefined) return options;
  tell(
    "The corpus is large, so training takes minutes. It keeps to one thread to save memory; --jobs adds more.",
  );
  return { ...options, jobs: 1 };
}

export async function run(path: string, options: TrainOptions): Promise<void> {
  const { out, recognizer, caller, manager, seed = DEFAULT_SEED } = options;
  await checkOutput(out, [path, options.domain, options.database]);
  const study: Study = {
    ...(await loadTrainingOptions(options)),
    corpus: await corpusAt(path, options),
    seed,
  };
  const asked = { recognizer, caller, manager };
  checkTrainable(trialOf(study, WHOLE_CORPUS).set, asked);

  const methods = new Map(Object.entries(asked));
  const chosen = Object.fromEntries(PART_NAMES.map((name) => [name, methods.get(name) ?? "default"]));
  const work = isLarge(study.corpus) ? onOneThread(options) : options;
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
