import { tell } from "./io/terminal.ts";

export const EXIT = { done: 0, failed: 1, badInput: 2 } as const;

/** A run that could not finish, or a check that did not pass, through no fault of its input. */
export class RunError extends Error {
  override readonly name = "RunError";
}

/** Says what went wrong, and gives the exit status. Errors go by name, since one from a worker has lost its class. */
export function reportFailure(error: unknown): number {
  const { name, message, stack, code }: NodeJS.ErrnoException =
    error instanceof Error ? error : new Error(String(error));
  // The reader has all that it wants, as with `turnwise convert … | head`.
  if (code === "EPIPE") return EXIT.done;
  const isExpected = name === "InputError" || name === "RunError" || code === "ENOSPC";
  tell(`turnwise: ${isExpected ? message : `internal error, please report it: ${stack}`}`);
  return name === "InputError" ? EXIT.badInput : EXIT.failed;
}
