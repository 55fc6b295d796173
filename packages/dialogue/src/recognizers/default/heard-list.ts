import { meaningKey } from "@turnwise/core-types";
import type { Scored } from "../../tracker/seats.ts";
import { FeatureBag } from "../../training/feature-bag.ts";
import { fillersOf, tripleOf } from "./fillers.ts";
import type { Situation } from "./lessons.ts";

const MOST_MEANINGS = 10;
const MOST_LISTED = 30;

/** One of the N-best meanings, with all that the lists say of it. */
export interface Heard extends Scored {
  /** Its place by summed score, and its first place in the log. */
  readonly rank: number;
  readonly position: number;
  /** The scores of the hypotheses that were merged into it. */
  readonly scores: readonly number[];
  /** The words that it came from, where a word hypothesis has the very same score. */
  readonly words: readonly string[];
}

export interface HeardList {
  /** By meaning key, best first. */
  readonly meanings: ReadonlyMap<string, Heard>;
  /** Each triple's score, summed over the meanings. */
  readonly support: ReadonlyMap<string, number>;
  /** The scores as logged. */
  readonly scores: readonly number[];
  readonly total: number;
  readonly entropy: number;
}

export function supportOf(meanings: readonly Scored[]): FeatureBag {
  const support = new FeatureBag();
  for (const { acts, score } of meanings.slice(0, MOST_MEANINGS)) {
    for (const filler of fillersOf(acts)) support.add(tripleOf(filler), score);
  }
  return support;
}

export function heardListOf({ reply, utterance }: Situation): HeardList {
  const listed = (reply.listed ?? reply.meanings).slice(0, MOST_LISTED);
  const keys = listed.map(({ acts }) => meaningKey(acts));
  const best = reply.meanings.slice(0, MOST_MEANINGS);
  const meanings = best.map(({ acts, score }, rank): [string, Heard] => {
    const key = meaningKey(acts);
    const position = keys.indexOf(key);
    const scores =
      position < 0 ? [score] : listed.filter((_, at) => keys[at] === key).map((each) => each.score);
    const source = reply.words.findIndex((each) => each.score === scores[0]);
    const words = utterance.sentences[source]?.words ?? [];
    return [key, { acts, score, rank, position: position < 0 ? rank : position, scores, words }];
  });
  const total = best.reduce((sum, { score }) => sum + score, 0);
  const entropy = best.reduce(
    (sum, { score }) => sum - (score > 0 ? (score / total) * Math.log(score / total) : 0),
    0,
  );
  return {
    meanings: new Map(meanings),
    support: supportOf(best),
    scores: listed.map(({ score }) => score),
    total,
    entropy,
  };
}
