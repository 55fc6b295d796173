import { type Command, Option } from "commander";
import { examples, type ReadingOptions, withReadingOptions } from "../../options.ts";

const TASKS = ["recognition", "reply", "next-act"] as const;

export interface PredictOptions extends ReadingOptions {
  readonly task: (typeof TASKS)[number];
  readonly out?: string;
}

export function addPredict(program: Command): void {
  const command = program
    .command("predict")
    .summary("apply a model to each turn of a corpus")
    .description(
      "Write one JSON line a turn: what a user meant (recognition), what a user will do (reply), " +
        "or what the system should say (next-act). A prediction never depends on a later turn.",
    )
    .argument("<model>", "a file that `train` wrote")
    .argument("<corpus>", "a file, folder or archive of dialogues")
    .addOption(new Option("--task <task>", "what to predict").choices(TASKS).makeOptionMandatory())
    .option("--out <file>", "default: standard output");
  withReadingOptions(command)
    .addHelpText(
      "after",
      examples({
        "turnwise predict calls.model new-calls.jsonl --task recognition": "what each caller meant",
      }),
    )
    .action(async (model, corpus, options) => (await import("./run.ts")).run(model, corpus, options));
}
