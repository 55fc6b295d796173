import type { JobRunner, Study } from "@turnwise/evaluation";
import { withProgress } from "../io/terminal.ts";
import type { JobOptions } from "../options.ts";
import { withWorkers } from "./workers.ts";

/** A corpus with fewer turns than this is learned in about the time that threads take to start. */
const FEWEST_TURNS_FOR_THREADS = 300;

export function turnCountOf({ corpus }: Study): number {
  return corpus.dialogues.reduce((sum, { turns }) => sum + turns.length, 0);
}

/** Runs a study's jobs, and shows how many are done. */
export function runStudy<Result>(
  activity: string,
  study: Study,
  options: JobOptions,
  work: (run: JobRunner) => Promise<Result>,
): Promise<Result> {
  return withWorkers(
    study,
    { ...options, isSmall: turnCountOf(study) < FEWEST_TURNS_FOR_THREADS },
    (workers) => {
      let [begun, done] = [0, 0];
      const run: JobRunner = (job, input) => {
        begun++;
        return workers.run(job, input).finally(() => done++);
      };
      return withProgress(() => `${activity}: ${done} of ${begun} jobs so far`, work(run));
    },
  );
}
