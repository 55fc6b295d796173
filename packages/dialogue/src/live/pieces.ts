import { type Act, formatActs } from "@turnwise/core-types";
import { argMax, Random } from "@turnwise/numerics";
import type { SystemMove } from "../loop/parties.ts";
import type { Model } from "../model/model.ts";
import { wordsOf } from "../text/words.ts";

/** One act of a system turn, as it is delivered. */
export interface Piece {
  /** In notation. */
  readonly act: string;
  /** Its share of the turn's text. Joined, the pieces give the text back. */
  readonly text: string;
  readonly seconds: number;
}

const BETWEEN_WORDS = /(?<=[\s。，！？])(?=\S)/;
const SENTENCE_END = /[.!?。！？]["”)]?\s*$/;
const CLAUSE_END = /[,;:，]\s*$/;

/** How good a place the end of a word is for one act to give way to the next. */
function pauseAfter(word: string): number {
  return SENTENCE_END.test(word) ? 3 : CLAUSE_END.test(word) ? 1.5 : 0;
}

/** The words that an act is likely to be said in: its own names and values, and those of its wording alone. */
function cuesOf(model: Model, act: Act): Set<string> {
  const wording = model.part("wording").say("system", [act], Random.fromSeed(0));
  return new Set(wordsOf(`${formatActs([act])} ${wording}`));
}

/**
 * Templates word several acts at once, so the text is cut afterwards: where most words fall to an act that they are
 * a cue for, at pauses, and near the point that the acts' own durations suggest.
 */
function sharesOf(model: Model, acts: readonly Act[], text: string): string[] {
  const words = text.split(BETWEEN_WORDS);
  if (acts.length === 0 || words.length <= acts.length) return acts.map((_, at) => words[at] ?? "");
  const seconds = model.part("durations").secondsOfActs(acts);
  const total = seconds.reduce((sum, each) => sum + each, Number.MIN_VALUE);
  // best[n] is the best way to give the first n words to the acts so far.
  let best = [{ score: 0, shares: [] as string[] }];
  let elapsed = 0;
  for (const [at, act] of acts.entries()) {
    const cues = cuesOf(model, act);
    const cued = [0];
    for (const word of words) cued.push(cued.at(-1)! + Number(wordsOf(word).some((part) => cues.has(part))));
    elapsed += seconds[at]!;
    const before = best;
    best = cued.map((cuedToEnd, end) => {
      if (end <= at) return { score: Number.NEGATIVE_INFINITY, shares: [] };
      const scores = before.slice(0, end).map(({ score }, start) => score + cuedToEnd - cued[start]!);
      const start = argMax(scores);
      return {
        score: scores[start]! + pauseAfter(words[end - 1]!) - Math.abs(end / words.length - elapsed / total),
        shares: [...before[start]!.shares, words.slice(start, end).join("")],
      };
    });
  }
  return best.at(-1)!.shares;
}

/** A system turn act by act. A turn with no words is shown in notation. */
export function piecesOf(model: Model, { acts = [], text }: SystemMove): Piece[] {
  const words = text || formatActs(acts);
  const seconds = model.part("durations").secondsOfTurn({ speaker: "system", acts, text });
  return sharesOf(model, acts, words).map((share, at) => ({
    act: formatActs([acts[at]!]),
    text: share,
    seconds: (seconds * share.length) / words.length,
  }));
}
