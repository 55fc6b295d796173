import type { UserState } from "../../tracker/state.ts";
import { FeatureBag } from "../../training/feature-bag.ts";
import { lazily } from "../../training/lazily.ts";
import type { Privacy } from "../../training/privacy.ts";
import { Odds, type OddsData } from "../odds.ts";
import { bucket, situationFeatures } from "../situation/features.ts";
import { memoryOf } from "../situation/memory.ts";
import type { Moment } from "../situation/moments.ts";
import { isDone, situationOf } from "../situation/situation.ts";

export interface LeavingData {
  readonly unanswered: OddsData;
  readonly onLastWords: OddsData;
  /** How many system turns running may say nothing new before the caller is sure to leave. */
  readonly patience: number;
  /** Whether any real caller spoke after the system's goodbye. */
  readonly answersClosing: boolean;
}

/** Patience is what all but this share of real calls stayed within, and no less or more than the bounds. */
const MOST_PATIENT_SHARE = 0.005;
const LEAST_PATIENCE = 6;
const MOST_PATIENCE = 30;

function lastWordsFeatures(after: UserState): FeatureBag {
  const { exchanges, replies, stall } = memoryOf(after);
  const { reply, kind, prompt } = exchanges[0]!;
  const bag = new FeatureBag();
  for (const { type } of reply.acts ?? []) bag.add(`type ${type}`);
  bag.add(`kind ${kind}`);
  bag.add(`kind served ${kind} ${after.frame.results > 0}`);
  bag.add(`kind gist ${kind} ${prompt.gist}`);
  bag.add(`barge-in ${reply.bargeIn !== undefined}`);
  bag.add(`replies ${bucket(replies)}`);
  bag.add(`stall ${bucket(stall)}`);
  return bag;
}

/** When callers hang up: instead of answering, or as soon as they have spoken. */
export class Leaving {
  readonly #data: LeavingData;
  readonly #unanswered: Odds;
  readonly #onLastWords: Odds;

  constructor(data: LeavingData) {
    this.#data = data;
    this.#unanswered = new Odds(data.unanswered);
    this.#onLastWords = new Odds(data.onLastWords);
  }

  static learn(calls: readonly (readonly Moment[])[], privacy: Privacy): Leaving {
    // A caller who barged in never reached the point of choosing whether to answer.
    const pauses = lazily(calls, (moments) =>
      moments
        .filter(({ heard, reply }) => heard.turn?.speaker === "system" && reply?.turn.bargeIn === undefined)
        .map(({ heard, reply }) => ({
          features: situationFeatures(situationOf(heard)),
          happened: reply === undefined,
        })),
    );
    const replies = lazily(calls, (moments) =>
      moments.flatMap(({ reply }) =>
        reply ? { features: lastWordsFeatures(reply.after), happened: reply.isLast } : [],
      ),
    );
    const stalls = calls
      .map((moments) => moments.reduce((longest, { heard }) => Math.max(longest, memoryOf(heard).stall), 0))
      .sort((a, b) => b - a);
    const endured = stalls[Math.floor(MOST_PATIENT_SHARE * stalls.length)] ?? 0;
    return new Leaving({
      unanswered: Odds.learn(pauses, privacy).toData(),
      onLastWords: Odds.learn(replies, privacy).toData(),
      patience: Math.min(MOST_PATIENCE, Math.max(LEAST_PATIENCE, endured)),
      answersClosing: calls
        .flat()
        .some(({ heard, reply }) => reply && memoryOf(heard).prompts[0]?.roles.includes("closing")),
    });
  }

  /** Whether the system has gone round in circles for too long. `patience` is a multiple of real callers'. */
  isFedUp(state: UserState, patience: number): boolean {
    return memoryOf(state).stall > patience * this.#data.patience;
  }

  /** The chance of hanging up instead of answering. */
  chanceUnanswered(state: UserState, patience: number): number {
    if (state.length === 0) return 0;
    const situation = situationOf(state);
    if (situation.prompt.roles.includes("closing") && !this.#data.answersClosing) return 1;
    const chance = this.#unanswered.probability(() => situationFeatures(situation));
    return isDone(situation) ? chance : chance / (chance + patience * (1 - chance));
  }

  /** The chance of hanging up on the reply that `state` ends with. */
  chanceOnLastWords(state: UserState): number {
    return this.#onLastWords.probability(() => lastWordsFeatures(state));
  }

  toData(): LeavingData {
    return this.#data;
  }
}
