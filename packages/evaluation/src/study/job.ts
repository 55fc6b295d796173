import type { Study } from "./study.ts";

/** A self-contained piece of work. Its input and output are plain JSON, so it gives the same result anywhere. */
export interface Job<Input, Output> {
  readonly name: string;
  run(study: Study, input: Input): Output;
}

export type AnyJob = Job<never, unknown>;

/** Runs a study's jobs: here, on threads or on other machines. */
export type JobRunner = <Input, Output>(job: Job<Input, Output>, input: Input) => Promise<Output>;
