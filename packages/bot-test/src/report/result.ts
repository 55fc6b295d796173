import { type Interval, shareInterval } from "@turnwise/evaluation/statistics";
import type { CallResult } from "../calls/call.ts";
import type { Cause, Failure } from "../calls/causes.ts";
import { transcriptOf } from "./transcript.ts";

export interface FailedCall extends Failure {
  readonly call: number;
  readonly turns: number;
  readonly transcript: string;
  /** How to make just this call again. */
  readonly replay: string;
}

export interface FailureGroup {
  readonly cause: Cause;
  readonly calls: readonly FailedCall[];
  /** The one with the fewest turns. */
  readonly shortest: FailedCall;
}

export interface TestResult {
  /** The number of every call made, in order. */
  readonly calls: readonly number[];
  readonly successes: number;
  /** The share of calls that succeeded, from 0 to 1, with its 95% interval. */
  readonly success: Interval;
  /** The commonest cause first. */
  readonly failures: readonly FailureGroup[];
  /** Calls that left a request unanswered, and succeeded because the model has no database. */
  readonly leftUnanswered: readonly number[];
}

/** Sums up calls as they finish, and keeps no more of them than a report needs. */
export class Tally {
  readonly #replayOf: (call: number) => string;
  readonly #calls: number[] = [];
  readonly #failed = new Map<Cause, FailedCall[]>();
  readonly #leftUnanswered: number[] = [];
  #successes = 0;

  constructor(replayOf: (call: number) => string) {
    this.#replayOf = replayOf;
  }

  get count(): number {
    return this.#calls.length;
  }

  add({ call, dialogue, failure, leftUnanswered }: CallResult): void {
    this.#calls.push(call);
    if (leftUnanswered) this.#leftUnanswered.push(call);
    if (failure === undefined) {
      this.#successes++;
      return;
    }
    const alike = this.#failed.get(failure.cause) ?? [];
    const [turns, transcript] = [dialogue.turns.length, transcriptOf(dialogue)];
    alike.push({ ...failure, call, turns, transcript, replay: this.#replayOf(call) });
    this.#failed.set(failure.cause, alike);
  }

  result(): TestResult {
    const failures = Array.from(this.#failed, ([cause, calls]) => ({
      cause,
      calls,
      shortest: calls.reduce((best, next) => (next.turns < best.turns ? next : best)),
    }));
    return {
      calls: this.#calls,
      successes: this.#successes,
      success: shareInterval(this.#successes, this.count),
      failures: failures.sort((a, b) => b.calls.length - a.calls.length),
      leftUnanswered: this.#leftUnanswered,
    };
  }
}
