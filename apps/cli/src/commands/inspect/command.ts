import type { Command } from "commander";
import {
  databaseOption,
  domainOption,
  examples,
  type LearningOptions,
  withReadingOptions,
} from "../../options.ts";

export interface InspectOptions extends LearningOptions {
  readonly writeDomain?: string;
  readonly writeDatabase?: string;
}

export function addInspect(program: Command): void {
  const command = program
    .command("inspect")
    .summary("show what a corpus holds and can support")
    .description(
      "Show a corpus's counts, its acts and slots, the role given to each act type, and what it can support.",
    )
    .argument("<corpus>", "a file, folder or archive of dialogues")
    .option("--write-domain <file>", "write the domain in use, to edit and pass to --domain")
    .option(
      "--write-database <file>",
      "write the rows that the logs show the system searching, for --database",
    )
    .addOption(domainOption())
    .addOption(databaseOption());
  withReadingOptions(command)
    .addHelpText(
      "after",
      examples({
        "turnwise inspect calls.csv --write-domain domain.json":
          "a first look, and a domain file to start from",
      }),
    )
    .action(async (corpus, options) => (await import("./run.ts")).run(corpus, options));
}
