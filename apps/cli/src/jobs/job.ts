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

/** Errors travel as data, since cloning one drops its name. */
export type Answer =
  { readonly output: unknown } | { readonly error: Pick<Error, "name" | "message" | "stack"> };

export function answerOfError({ name, message, stack }: Error): Answer {
  return { error: { name, message, stack } };
}

/** Takes orders to other threads or machines, which hold the run's context. */
export interface Dispatcher {
  /** How many jobs can run at once. */
  readonly width: number;
  dispatch(order: Order): Promise<Answer>;
  close(): Promise<void>;
}
