import { foldValue } from "@turnwise/core-types";
import { columnOf, entryOf } from "../../domain/domain.ts";
import { tokensOf, trigramsOf } from "../../text/tokens.ts";
import type { Setting } from "../../training/training-set.ts";
import { append } from "./groups.ts";
import type { LexiconData, SlotData } from "./lexicon-data.ts";
import { END, START, type Utterance } from "./utterance.ts";

/** A slot with no more values than this offers them all for every reply. */
const FEW_VALUES = 7;
const MOST_SIMILAR = 6;
const LEAST_SIMILARITY = 0.25;
/** A trigram that more values share tells little, and would make a large database slow. */
const MOST_SHARING = 300;
const MOST_SPANS = 6;
/** The chance that a value borders on a word that it never did in training. */
const UNSEEN_BORDER = 0.03;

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

type Cues = readonly (readonly [gram: string, strength: number])[];

/** The values known for one slot, from training and from the database, and ways to find new ones. */
export class SlotLexicon {
  readonly entries: ReadonlyMap<string, Entry>;
  readonly #commonest: readonly Entry[];
  readonly #byTrigram = new Map<string, Entry[]>();
  /** By their first two words. */
  readonly #byOpening = new Map<string, Entry[]>();
  readonly #byCue = new Map<string, (readonly [Entry, number])[]>();
  readonly #spans: { longest: number; after: Map<string, number>; before: Map<string, number> } | undefined;

  constructor({ values, spans }: SlotData, column: ReadonlySet<string>, lexicon: Lexicon) {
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
    const scores = new Map<string, number>();
    for (let first = 0; first < words.length; first++) {
      const opening = after.get(words[first - 1] ?? START) ?? UNSEEN_BORDER;
      for (let last = first; last < Math.min(words.length, first + longest); last++) {
        const closing = before.get(words[last + 1] ?? END) ?? UNSEEN_BORDER;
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

/** Slots that share most of their values, such as where from and where to, are of one kind, named after the first. */
function kindsOf(slots: ReadonlyMap<string, SlotLexicon>): Map<SlotLexicon, string> {
  const kinds = new Map<SlotLexicon, string>();
  for (const [slot, lexicon] of slots) {
    const { entries } = lexicon;
    const alike = [...kinds.keys()].find((other) => {
      const shared = [...entries.keys()].filter((value) => other.entries.has(value)).length;
      return shared > 1 && shared >= 0.4 * Math.max(entries.size, other.entries.size);
    });
    kinds.set(lexicon, alike === undefined ? `<${slot}>` : kinds.get(alike)!);
  }
  return kinds;
}

/** All the values that the recognizer knows. The database's are added on loading, and never stored with it. */
export class Lexicon {
  readonly data: LexiconData;
  readonly withPunctuation: boolean;
  readonly slots: ReadonlyMap<string, SlotLexicon>;
  readonly bare: ReadonlySet<string>;
  readonly valued: ReadonlySet<string>;
  readonly #cues: ReadonlyMap<string, Cues>;
  /** The kind of each value's words, and `null` for each run of words that only begins a value. */
  readonly #phrases = new Map<string, string | null>();

  constructor(data: LexiconData, { domain, hearing, database = [] }: Setting) {
    this.data = data;
    this.withPunctuation = !hearing.asr;
    this.bare = new Set(data.bare);
    this.valued = new Set(data.valued);
    this.#cues = new Map(data.cues);
    this.slots = new Map(
      data.slots.map(([slot, known]) => {
        const column = new Set(database.flatMap((row) => entryOf(row, columnOf(domain, slot)) || []));
        return [slot, new SlotLexicon(known, column, this)];
      }),
    );
    const entries = [...kindsOf(this.slots)].flatMap(([slot, kind]) =>
      Array.from(slot.entries.values(), ({ words, count }) => ({ words, count, kind })),
    );
    for (const { words, kind } of entries.sort((a, b) => a.count - b.count)) {
      for (let length = 1; length < words.length; length++) {
        const start = words.slice(0, length).join(" ");
        if (!this.#phrases.has(start)) this.#phrases.set(start, null);
      }
      this.#phrases.set(words.join(" "), kind);
    }
  }

  termOf(value: string): Term {
    const words = tokensOf(value, this.withPunctuation).map(({ word }) => word);
    return { value, folded: foldValue(value), words, trigrams: [...new Set(words.flatMap(trigramsOf))] };
  }

  cuesOf({ folded }: Term): Cues {
    return this.#cues.get(folded) ?? [];
  }

  /** The words with each known value, longest first, replaced by its kind. */
  delexicalized(words: readonly string[]): string[] {
    const result: string[] = [];
    for (let at = 0; at < words.length; ) {
      let [word, next] = [words[at]!, at + 1];
      let phrase = word;
      for (let end = at + 1, kind = this.#phrases.get(phrase); kind !== undefined; end++) {
        if (kind !== null) [word, next] = [kind, end];
        if (end === words.length) break;
        phrase = `${phrase} ${words[end]}`;
        kind = this.#phrases.get(phrase);
      }
      result.push(word);
      at = next;
    }
    return result;
  }
}
