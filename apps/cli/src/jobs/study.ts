import { setFlagsFromString } from "node:v8";
import type { Corpus } from "@turnwise/core-types";
import type { JobRunner, Study } from "@turnwise/evaluation";
import { withProgress } from "../io/terminal.ts";
import type { JobOptions } from "../options.ts";
import { withWorkers } from "./workers.ts";

/** A corpus with fewer turns than this is learned in about the time that threads take to start. */
const FEWEST_TURNS_FOR_THREADS = 300;

/** A corpus with fewer turns than this is done before optimised code has paid for its compiling. */
const FEWEST_TURNS_TO_OPTIMISE = 5000;

/** Node 20 optimises functions that are barely warm, once in each thread. Later versions have a cheaper tier for those. */
function spareTheCompiler(): void {
  if (process.versions.node.startsWith("20.")) setFlagsFromString("--interrupt-budget=3000000");
}

export function turnCountOf({ dialogues }: Corpus): number {
  return dialogues.reduce((sum, { turns }) => sum + turns.length, 0);
}

/** Runs a study's jobs, and shows how many are done. */
export function runStudy<Result>(
  activity: string,
  study: Study,
  options: JobOptions,
  work: (run: JobRunner) => Promise<Result>,
): Promise<Result> {
  const turnCount = turnCountOf(study.corpus);
  if (turnCount < FEWEST_TURNS_TO_OPTIMISE) spareTheCompiler();
  return withWorkers(study, { ...options, isSmall: turnCount < FEWEST_TURNS_FOR_THREADS }, (workers) => {
    let [begun, done] = [0, 0];
    const run: JobRunner = (job, input) => {
      begun++;
      return workers.run(job, input).finally(() => done++);
    };
    return withProgress(() => `${activity}: ${done} of ${begun} jobs so far`, work(run));
  });
}
