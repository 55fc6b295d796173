import type { Command } from "commander";
import { examples, jobsOption } from "../../options.ts";

export interface WorkerOptions {
  readonly queue: string;
  readonly jobs?: number;
}

export function addWorker(program: Command): void {
  program
    .command("worker")
    .summary("take jobs from a command that runs elsewhere")
    .description(
      "Run the jobs that evaluate, train, simulate and adapt send to the same --queue, until interrupted.",
    )
    .requiredOption("--queue <url>", "the Redis server, as redis://HOST:PORT")
    .addOption(jobsOption())
    .addHelpText(
      "after",
      examples({
        "turnwise worker --queue redis://localhost:6379": "on each machine that lends its cores",
        "turnwise evaluate calls.jsonl --queue redis://localhost:6379": "on the machine that has the corpus",
      }),
    )
    .action(async (options) => (await import("./run.ts")).run(options));
}
