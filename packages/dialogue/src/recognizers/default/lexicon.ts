import { foldValue } from "@turnwise/core-types";
import { columnOf, entryOf } from "../../domain/domain.ts";
import { tokensOf, trigramsOf } from "../../text/tokens.ts";
import type { Setting } from "../../training/training-set.ts";
import type { LexiconData } from "./lexicon-data.ts";
import { type Cues, SlotLexicon, type Term, type Terms } from "./slot-lexicon.ts";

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
export class Lexicon implements Terms {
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

  /** The words with each known value, longest first, replaced by its kind, `except` one phrase. */
  delexicalized(words: readonly string[], except?: string): string[] {
    const result: string[] = [];
    for (let at = 0; at < words.length; ) {
      let [word, next] = [words[at]!, at + 1];
      let phrase = word;
      for (let end = at + 1, kind = this.#phrases.get(phrase); kind !== undefined; end++) {
        if (kind !== null && phrase !== except) [word, next] = [kind, end];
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
