import { hasResults } from "@turnwise/dialogue";
import { callOptionsOf } from "../../io/call-options.ts";
import { loadModel } from "../../io/input.ts";
import { checkOutput, writeOutput } from "../../io/output.ts";
import { counted, tell, withProgress } from "../../io/terminal.ts";
import { type Workers, withWorkers } from "../../jobs/workers.ts";
import type { SimulateOptions } from "./command.ts";
import { type Batch, type Simulation, simulateJob } from "./job.ts";

const BATCH_SIZE = 100;
const FEWEST_FOR_THREADS = 1000;

/** In order, with only enough under way to keep the workers busy, so that memory stays flat. */
async function* batches(workers: Workers<Simulation>, count: number): AsyncIterable<Batch> {
  const underWay: Promise<Batch>[] = [];
  for (let from = 0; from < count || underWay.length > 0; ) {
    for (; from < count && underWay.length < 2 * workers.width; from += BATCH_SIZE) {
      const batch = workers.run(simulateJob, { from, to: Math.min(count, from + BATCH_SIZE) });
      // A failure is met when its turn comes; until then it must not count as unhandled.
      batch.catch(() => {});
      underWay.push(batch);
    }
    yield await underWay.shift()!;
  }
}

export async function run(path: string, options: SimulateOptions): Promise<void> {
  const { dialogues: count, out, database, seed } = options;
  await checkOutput(out, [path, options.system, database]);
  const simulation: Simulation = {
    model: (await loadModel(path, database)).data,
    system: options.system === undefined ? undefined : (await loadModel(options.system, database)).data,
    options: { ...callOptionsOf(options), seed },
  };
  let [done, successes] = [0, 0];
  async function* lines(workers: Workers<Simulation>): AsyncIterable<string> {
    for await (const batch of batches(workers, count)) {
      done = Math.min(count, done + BATCH_SIZE);
      successes += batch.successes;
      yield batch.lines;
    }
  }
  await withWorkers(simulation, { ...options, isSmall: count < FEWEST_FOR_THREADS }, (workers) =>
    withProgress(() => `Simulated ${done} of ${count}`, writeOutput(out, lines(workers))),
  );
  const outcome = hasResults(simulation.model.domain)
    ? `${successes.toLocaleString("en")} succeeded`
    : 'telling success needs a system act with the role "result", which `train --domain` can name';
  tell(`Simulated ${counted(count, "dialogue")}; ${outcome}.`);
}
