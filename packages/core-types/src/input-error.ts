/** Input that its owner can mend: a file, an option or an example. The message gives the place, then the cause. */
export class InputError extends Error {
  override readonly name: string = "InputError";
}

/** Runs `work`, and puts `place` in front of the message of any `InputError` that it throws. */
export function atPlace<Result>(place: string, work: () => Result): Result {
  try {
    return work();
  } catch (error) {
    throw error instanceof InputError
      ? new InputError(`${place}: ${error.message}`, { cause: error })
      : error;
  }
}
