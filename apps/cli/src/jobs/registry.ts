import { drillJob } from "../commands/adapt/job.ts";
import { simulateJob } from "../commands/simulate/job.ts";
import type { Job, Order } from "./job.ts";

type SomeJob = Job<never, never, unknown>;

const OWN_JOBS: readonly SomeJob[] = [simulateJob, drillJob];

export async function runOrder(context: unknown, { name, input }: Order): Promise<unknown> {
  const job =
    OWN_JOBS.find((own) => own.name === name) ?? (await import("@turnwise/evaluation")).jobNamed(name);
  return job.run(context as never, input as never);
}
