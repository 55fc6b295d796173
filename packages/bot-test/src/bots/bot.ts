import type { BotRequest } from "../protocol/messages.ts";

/** A way to reach a bot. It is opened once for each of the calls that run at the same time. */
export interface Bot {
  open(): Connection;
}

/** Carries one call at a time, so that a fault belongs to that call alone. */
export interface Connection {
  /** The bot's answer, unchecked. Throws a `BotFault`, or an `InputError` for what cannot be read. */
  send(request: BotRequest, timeout: number): Promise<unknown>;
  /** Drops whatever a fault may have left in a bad state. The next call may still be sent. */
  reset?(): Promise<void>;
  close?(): Promise<void>;
}

/** The bot did not keep up its side of a call. An `absent` one may not be there at all. */
export class BotFault extends Error {
  override readonly name = "BotFault";
  readonly kind: "time-out" | "crash" | "absent" | "nonsense";

  constructor(kind: BotFault["kind"], message: string) {
    super(message);
    this.kind = kind;
  }
}

/** Gives `work` so many seconds, and then aborts it. */
export async function within<Result>(
  seconds: number,
  work: (signal: AbortSignal) => Promise<Result>,
): Promise<Result> {
  const controller = new AbortController();
  let timer: NodeJS.Timeout | undefined;
  const deadline = new Promise<never>((_, reject) => {
    timer = setTimeout(() => {
      reject(new BotFault("time-out", `no answer within ${seconds} s`));
      controller.abort();
    }, 1000 * seconds);
  });
  try {
    return await Promise.race([deadline, work(controller.signal)]);
  } finally {
    clearTimeout(timer);
  }
}
