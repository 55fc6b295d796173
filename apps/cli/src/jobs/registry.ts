import { drillJob } from "../commands/adapt/job.ts";
import { simulateJob } from "../commands/simulate/job.ts";

/** Work that can run anywhere: its context, shared by all the jobs of a run, and its input and output are JSON. */
export interface Job<Context, Input, Output> {
  readonly name: string;
  run(context: Context, input: Input): Output;
}

/** A job as it travels: data, never code. */
export interface Order {
  readonly name: string;
  readonly input: unknown;
}

type SomeJob = Job<never, never, unknown>;

const OWN_JOBS: readonly SomeJob[] = [simulateJob, drillJob];

export async function runOrder(context: unknown, { name, input }: Order): Promise<unknown> {
  const job =
    OWN_JOBS.find((own) => own.name === name) ?? (await import("@turnwise/evaluation")).jobNamed(name);
  return job.run(context as never, input as never);
}
