import type { Command } from "commander";
import {
  type CallerOptions,
  examples,
  type SeedOptions,
  seedOption,
  withCallerOptions,
} from "../../options.ts";

export interface EnvOptions extends CallerOptions, SeedOptions {}

export function addEnv(program: Command): void {
  const command = program
    .command("env")
    .summary("run an environment for reinforcement learning, as JSON lines")
    .description(
      "Let an agent answer a model's caller. Each line on standard input gets one on standard output: " +
        '{"command": "spaces"}, {"command": "reset", "seed": 1} or {"command": "step", "action": 0}.',
    )
    .argument("<model>", "a file that `train` wrote")
    .addOption(seedOption());
  withCallerOptions(command)
    .addHelpText(
      "after",
      examples({
        'echo \'{"command": "spaces"}\' | turnwise env calls.model': "the actions and the observation",
      }),
    )
    .action(async (model, options) => (await import("./run.ts")).run(model, options));
}
