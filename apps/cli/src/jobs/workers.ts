import { availableParallelism } from "node:os";
import { setImmediate } from "node:timers/promises";
import type { JobOptions } from "../options.ts";
import type { Dispatcher, Job } from "./job.ts";

/** Somewhere to run jobs that share a context. The results are the same wherever that is. */
export interface Workers<Context> {
  /** How many jobs can run at once. */
  readonly width: number;
  run<Input, Output>(job: Job<Context, Input, Output>, input: Input): Promise<Output>;
  close(): Promise<void>;
}

interface WorkOptions extends JobOptions {
  /** A small job stays on this thread, as starting others would take longer than it does. */
  readonly isSmall: boolean;
}

function thisThread<Context>(context: Context): Workers<Context> {
  let last: Promise<unknown> = Promise.resolve();
  return {
    width: 1,
    run(job, input) {
      // One job a turn of the event loop, so that progress shows and a signal is heard between jobs.
      const output = last.then(() => setImmediate()).then(() => job.run(context, input));
      last = output;
      return output;
    },
    close: async () => {},
  };
}

function through<Context>(dispatcher: Dispatcher): Workers<Context> {
  return {
    width: dispatcher.width,
    async run<Input, Output>({ name }: Job<Context, Input, Output>, input: Input): Promise<Output> {
      const answer = await dispatcher.dispatch({ name, input });
      if ("error" in answer) throw Object.assign(new Error(), answer.error);
      return answer.output as Output;
    },
    close: () => dispatcher.close(),
  };
}

async function open<Context>(
  context: Context,
  { jobs, queue, isSmall }: WorkOptions,
): Promise<Workers<Context>> {
  const width = isSmall ? 1 : (jobs ?? availableParallelism());
  if (queue === undefined && width === 1) return thisThread(context);
  const json = Buffer.from(JSON.stringify(context));
  return through(
    queue === undefined
      ? (await import("./threads.ts")).openThreads(json, width)
      : await (await import("./queue/client.ts")).openQueue(json, queue),
  );
}

/** Lends workers to `work`. */
export async function withWorkers<Context, Result>(
  context: Context,
  options: WorkOptions,
  work: (workers: Workers<Context>) => Promise<Result>,
): Promise<Result> {
  const workers = await open(context, options);
  try {
    return await work(workers);
  } finally {
    await workers.close();
  }
}
