import type { WordHypothesis } from "@turnwise/core-types";
import { type Token, tokensOf, trigramsOf } from "../../text/tokens.ts";
import { nGramsOf } from "../../text/words.ts";

/** These keep a reply's cost bounded, whatever it holds. */
const MOST_SENTENCES = 10;
const MOST_TOKENS = 200;

/** A hypothesis that was listed at all is some evidence, though its score rounds to 0. */
const LEAST_SCORE = 0.001;
/** ASR scores are far too sure of themselves, and this power flattens them. */
const SCORE_POWER = 0.3;

export const START = "<s>";
export const END = "</s>";

/** One hypothesis of what was said. */
export interface Sentence {
  readonly text: string;
  readonly tokens: readonly Token[];
  readonly words: readonly string[];
  /** Its share of the list's total. */
  readonly score: number;
}

export function softened(score: number): number {
  return Math.min(1, score) ** SCORE_POWER;
}

/** Each item's weight, from the summed scores of the sentences that hold it. */
export function weighItems(
  sentences: readonly Sentence[],
  itemsOf: (sentence: Sentence) => readonly string[],
): Map<string, number> {
  const tallies = new Map<string, { score: number; last: Sentence }>();
  for (const sentence of sentences) {
    for (const item of itemsOf(sentence)) {
      const tally = tallies.get(item);
      if (tally === undefined) tallies.set(item, { score: sentence.score, last: sentence });
      else if (tally.last !== sentence) {
        tally.score += sentence.score;
        tally.last = sentence;
      }
    }
  }
  const weights = new Map<string, number>();
  for (const [item, { score }] of tallies) weights.set(item, softened(score));
  return weights;
}

function evidenceOf({ score }: WordHypothesis): number {
  return Math.max(LEAST_SCORE, score);
}

function sentenceOf(hypothesis: WordHypothesis, total: number, withPunctuation: boolean): Sentence {
  const { text } = hypothesis;
  const tokens = tokensOf(text, withPunctuation).slice(0, MOST_TOKENS);
  return { text, tokens, words: tokens.map(({ word }) => word), score: evidenceOf(hypothesis) / total };
}

function weighTrigrams(grams: ReadonlyMap<string, number>): Map<string, number> {
  const trigrams = new Map<string, number>();
  for (const [gram, weight] of grams) {
    if (gram === START || gram === END || gram.includes(" ")) continue;
    for (const trigram of trigramsOf(gram)) {
      if (weight > (trigrams.get(trigram) ?? 0)) trigrams.set(trigram, weight);
    }
  }
  return trigrams;
}

interface Analysis {
  readonly utterance: Utterance;
  readonly sentences: readonly Sentence[];
  readonly grams: ReadonlyMap<string, number>;
  trigrams?: ReadonlyMap<string, number>;
}

/** Training holds every utterance, and their analyses would be several times the corpus, so only the latest is kept. */
let latest: Analysis | undefined;

/** The N-best words of one reply, split and weighed. */
export class Utterance {
  /** The scores' sum as logged. It is small for a long or noisy reply, whose words count no less for that. */
  readonly total: number;
  readonly #hypotheses: readonly WordHypothesis[];
  readonly #withPunctuation: boolean;

  constructor(hypotheses: readonly WordHypothesis[], withPunctuation: boolean) {
    this.total = hypotheses.slice(0, MOST_SENTENCES).reduce((sum, each) => sum + evidenceOf(each), 0);
    this.#hypotheses = hypotheses;
    this.#withPunctuation = withPunctuation;
  }

  get best(): Sentence | undefined {
    if (latest?.utterance === this) return latest.sentences[0];
    const [first] = this.#hypotheses;
    return first && sentenceOf(first, this.total, this.#withPunctuation);
  }

  /** Best first. */
  get sentences(): readonly Sentence[] {
    return this.#analysis().sentences;
  }

  /** Runs of one or two words, the ends of the sentence among them. */
  get grams(): ReadonlyMap<string, number> {
    return this.#analysis().grams;
  }

  /** Character trigrams, each with the weight of the likeliest word that holds it. */
  get trigrams(): ReadonlyMap<string, number> {
    const analysis = this.#analysis();
    analysis.trigrams ??= weighTrigrams(analysis.grams);
    return analysis.trigrams;
  }

  #analysis(): Analysis {
    if (latest?.utterance === this) return latest;
    const sentences = this.#hypotheses
      .slice(0, MOST_SENTENCES)
      .map((hypothesis) => sentenceOf(hypothesis, this.total, this.#withPunctuation));
    const grams = weighItems(sentences, ({ words }) => nGramsOf([START, ...words, END], 2));
    latest = { utterance: this, sentences, grams };
    return latest;
  }
}

/** Where `phrase` begins in `words`, each time that it does. */
export function placesOf(phrase: readonly string[], words: readonly string[]): number[] {
  const places: number[] = [];
  for (let at = words.indexOf(phrase[0]!); at >= 0; at = words.indexOf(phrase[0]!, at + 1)) {
    if (phrase.every((word, offset) => words[at + offset] === word)) places.push(at);
  }
  return places;
}

/** How the token at a place begins. A capital says little at the start of a sentence, so that is a case apart. */
export function letterCase({ text, tokens }: Sentence, at: number): string {
  if (at < 0 || at >= tokens.length) return "none";
  const first = text[tokens[at]!.start]!;
  if (/\p{Lu}/u.test(first)) return at === 0 || /^[.?!]$/.test(tokens[at - 1]!.word) ? "first" : "upper";
  return /\p{L}/u.test(first) ? "lower" : /\p{N}/u.test(first) ? "digit" : "mark";
}
