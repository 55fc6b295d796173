import {
  encodeModel,
  type Model,
  type ModelData,
  type Practised,
  practice,
  updateFrom,
} from "@turnwise/dialogue";
import { loadCorpus, loadModel } from "../../io/input.ts";
import { checkOutput, writeOutput } from "../../io/output.ts";
import { aligned, print, tell, withProgress } from "../../io/terminal.ts";
import { type Workers, withWorkers } from "../../jobs/workers.ts";
import type { AdaptOptions } from "./command.ts";
import { drillJob } from "./job.ts";

async function practised(model: Model, options: AdaptOptions): Promise<Model> {
  let calls = 0;
  async function drive(workers: Workers<ModelData>): Promise<Practised> {
    const rounds = practice(model, options);
    let step = rounds.next();
    while (!step.done) {
      const results = await Promise.all(step.value.map((drill) => workers.run(drillJob, drill)));
      for (const drill of step.value) calls += drill.isTrial ? 0 : drill.calls;
      step = rounds.next(results);
    }
    return step.value;
  }
  const { curve, kept, ...result } = await withWorkers(
    model.data,
    { ...options, isSmall: false },
    (workers) => withProgress(() => `Practised on ${calls} calls`, drive(workers)),
  );
  const rows = curve.map((point) => [
    point.dialogues,
    `${(100 * point.successRate).toFixed(1)}%`,
    point.meanTurns.toFixed(1),
    point === kept ? "(kept)" : "",
  ]);
  print("Trial calls from the model's own simulated callers, who are easier to please than strangers:");
  print(aligned([["calls practised", "success", "turns", ""], ...rows]));
  return result.model;
}

export async function run(path: string, options: AdaptOptions): Promise<void> {
  const { out, from } = options;
  await checkOutput(out, [from]);
  const model = await loadModel(path);
  const adapted =
    from === undefined
      ? await practised(model, options)
      : updateFrom(model, (await loadCorpus(from, options)).dialogues, options);
  await writeOutput(out, [await encodeModel(adapted)]);
  tell(`Wrote ${out}.`);
}
