/** Why a call can fail, and what each cause means. */
export const CAUSES = {
  "time-out": "the bot did not answer in time",
  crash: "the bot crashed, or reported an error",
  nonsense: "an answer broke the protocol",
  "said-nothing": "the bot said nothing that the caller could understand",
  "cut-off": "a barge-in cut off what the caller needed, and the bot never said it again",
  "correction-ignored": "the caller corrected a value, and the bot kept to the old one",
  "wrong-value": "the bot kept a value that the caller did not want",
  misheard: "the line garbled a value or a request, which never reached the bot",
  unanswered: "the caller asked for something and was not told",
  "false-refusal": "the bot said that nothing suits, though the database has a match",
  "no-match": "nothing in the database suits what the caller wanted at the end",
  loop: "the bot kept saying the same thing",
  "turn-limit": "the call reached the turn limit",
  "ended-early": "the bot ended the call before it had served the caller",
  "gave-up": "the caller hung up before the bot had served them",
} as const;

export type Cause = keyof typeof CAUSES;

export interface Failure {
  readonly cause: Cause;
  /** What went wrong in this call. */
  readonly reason: string;
}
