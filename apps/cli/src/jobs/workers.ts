import { availableParallelism } from "node:os";
import { setImmediate } from "node:timers/promises";
import type { JobOptions } from "../options.ts";
import type { Job } from "./registry.ts";
import type { Answer } from "./thread.ts";

/** Somewhere to run jobs that share a context. The results are the same wherever that is. */
export interface Workers<Context> {
  /** How many jobs can run at once. */
  readonly width: number;
  run<Input, Output>(job: Job<Context, Input, Output>, input: Input): Promise<Output>;
  close(): Promise<void>;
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

async function threads<Context>(context: Context, width: number): Promise<Workers<Context>> {
  const { Piscina } = await import("piscina");
  // Parsing shared bytes in each thread is several times quicker than cloning a corpus for each.
  const json = Buffer.from(JSON.stringify(context));
  const workerData = new Uint8Array(new SharedArrayBuffer(json.length));
  workerData.set(json);
  const filename = new URL("./thread.js", import.meta.url).href;
  const pool = new Piscina({
    filename,
    workerData,
    minThreads: Math.min(width, 2),
    maxThreads: width,
    idleTimeout: Infinity,
  });
  return {
    width,
    async run<Input, Output>({ name }: Job<Context, Input, Output>, input: Input): Promise<Output> {
      const answer: Answer = await pool.run({ name, input });
      if ("error" in answer) throw Object.assign(new Error(), answer.error);
      return answer.output as Output;
    },
    close: () => pool.destroy(),
  };
}

/** Lends workers to `work`. A small job stays on this thread, as starting others would take longer than it does. */
export async function withWorkers<Context, Result>(
  context: Context,
  { jobs, isSmall }: JobOptions & { readonly isSmall: boolean },
  work: (workers: Workers<Context>) => Promise<Result>,
): Promise<Result> {
  const width = jobs ?? (isSmall ? 1 : availableParallelism());
  const workers = width === 1 ? thisThread(context) : await threads(context, width);
  try {
    return await work(workers);
  } finally {
    await workers.close();
  }
}
