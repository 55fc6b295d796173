import { foldValue } from "@turnwise/core-types";
import { append } from "./groups.ts";
import type { SlotData } from "./lexicon-data.ts";
import { END, letterCase, START, type Utterance } from "./utterance.ts";

/** A slot with no more values than this offers them all for every reply. */
const FEW_VALUES = 7;
const MOST_SIMILAR = 5;
const LEAST_SIMILARITY = 0.25;
/** A trigram that more values share tells little, and would make a large database slow. */
const MOST_SHARING = 300;
const MOST_SPANS = 6;
/** The chance that a value borders on a word that it never did in training. */
const UNSEEN_BORDER = 0.03;
/** The same where capital letters begin or end. */
const CAPITAL_BORDER = 0.4;

/** A value, ready to be matched with words. */
export interface Term {
  readonly value: string;
  readonly folded: string;
  readonly words: readonly string[];
  readonly trigrams: readonly string[];
}

export interface Entry extends Term {
  /** How often callers gave it for this slot in training. */
  readonly count: number;
  readonly inDatabase: boolean;
}

export type Cues = readonly (readonly [gram: string, strength: number])[];

/** What all slots know of a value. */
export interface Terms {
  termOf(value: string): Term;
  cuesOf(term: Term): Cues;
}

/** The values known for one slot, from training and from the database, and ways to find new ones. */
export class SlotLexicon {
  readonly entries: ReadonlyMap<string, Entry>;
  readonly #commonest: readonly Entry[];
  readonly #byTrigram = new Map<string, Entry[]>();
  /** By their first two words. */
  readonly #byOpening = new Map<string, Entry[]>();
  readonly #byCue = new Map<string, (readonly [Entry, number])[]>();
  readonly #spans: { longest: number; after: Map<string, number>; before: Map<string, number> } | undefined;

  constructor({ values, spans }: SlotData, column: ReadonlySet<string>, lexicon: Terms) {
    const entries = new Map<string, Entry>();
    const listed = new Set([...column].map(foldValue));
    for (const [value, count] of [...values, ...[...column].map((value) => [value, 0] as const)]) {
      const term = lexicon.termOf(value);
      if (entries.has(term.folded)) continue;
      const entry = { ...term, count, inDatabase: listed.has(term.folded) };
      entries.set(term.folded, entry);
      append(this.#byOpening, term.words.slice(0, 2).join(" "), entry);
      for (const trigram of term.trigrams) append(this.#byTrigram, trigram, entry);
      for (const [gram, strength] of lexicon.cuesOf(term)) append(this.#byCue, gram, [entry, strength]);
    }
    this.entries = entries;
    this.#commonest = [...entries.values()].slice(0, entries.size <= FEW_VALUES ? FEW_VALUES : 1);
    this.#spans = spans && { ...spans, after: new Map(spans.after), before: new Map(spans.before) };
  }

  get isOpen(): boolean {
    return this.#spans !== undefined;
  }

  /** The known values that were said, those that the words are most like in spelling or by their cues, and the commonest. */
  suggest(utterance: Utterance): Entry[] {
    const spelling = new Map<Entry, number>();
    for (const [trigram, weight] of utterance.trigrams) {
      const sharing = this.#byTrigram.get(trigram);
      if (sharing === undefined || sharing.length > MOST_SHARING) continue;
      for (const entry of sharing)
        spelling.set(entry, (spelling.get(entry) ?? 0) + weight / entry.trigrams.length);
    }
    const cued = new Map<Entry, number>();
    const said = new Map<Entry, number>();
    for (const [gram, weight] of utterance.grams) {
      for (const entry of this.#byOpening.get(gram) ?? []) {
        if (entry.words.every((word) => utterance.grams.has(word)))
          said.set(entry, weight * entry.words.length);
      }
      for (const [entry, strength] of this.#byCue.get(gram) ?? []) {
        cued.set(entry, (cued.get(entry) ?? 0) + weight * strength);
      }
    }
    return [...best(said, 0), ...best(spelling, LEAST_SIMILARITY), ...best(cued, 0), ...this.#commonest];
  }

  /** The stretches of the best sentence that stand where this slot's values tend to. */
  spansIn({ sentences: [sentence] }: Utterance): string[] {
    if (this.#spans === undefined || sentence === undefined) return [];
    const { longest, after, before } = this.#spans;
    const { text, tokens, words } = sentence;
    const capitals = words.map((_, at) => ["first", "upper"].includes(letterCase(sentence, at)));
    const borderAt = (inside: number, outside: number, learned = UNSEEN_BORDER): number =>
      Math.max(learned, capitals[inside] && !capitals[outside] ? CAPITAL_BORDER : 0);
    const scores = new Map<string, number>();
    for (let first = 0; first < words.length; first++) {
      const opening = borderAt(first, first - 1, after.get(words[first - 1] ?? START));
      for (let last = first; last < Math.min(words.length, first + longest); last++) {
        const closing = borderAt(last, last + 1, before.get(words[last + 1] ?? END));
        if (opening === UNSEEN_BORDER && closing === UNSEEN_BORDER) continue;
        const span = text.slice(tokens[first]!.start, tokens[last]!.end);
        scores.set(span, Math.max(scores.get(span) ?? 0, (opening * closing) / (last - first + 1)));
      }
    }
    return best(scores, 0, MOST_SPANS);
  }
}

function best<Item>(scores: ReadonlyMap<Item, number>, least: number, most = MOST_SIMILAR): Item[] {
  const good: Item[] = [];
  for (const [item, score] of scores) if (score >= least) good.push(item);
  return good.sort((a, b) => scores.get(b)! - scores.get(a)!).slice(0, most);
}
