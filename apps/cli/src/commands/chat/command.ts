import type { Command } from "commander";
import { examples, type SeedOptions, seedOption } from "../../options.ts";

export interface ChatOptions extends SeedOptions {
  readonly explain?: boolean;
}

export function addChat(program: Command): void {
  program
    .command("chat")
    .summary("talk to a model's manager in the terminal")
    .description(
      "Talk to the manager in words, or in acts such as inform(to=airport). An empty line is silence, and Ctrl+D " +
        "hangs up. In a terminal the system speaks act by act, and typing interrupts it. Piped, each line is a turn.",
    )
    .argument("<model>", "a file that `train` wrote")
    .option("--explain", "show the N-best meanings, the Interaction Register, the subtask and the next acts")
    .addOption(seedOption())
    .addHelpText(
      "after",
      examples({
        "turnwise chat calls.model --explain": "talk, and see why it answers as it does",
        "turnwise chat calls.model < turns.txt": "play a script",
      }),
    )
    .action(async (model, options) => (await import("./run.ts")).run(model, options));
}
