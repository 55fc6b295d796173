import { type Act, actsOf, type SlotEntry, slotEntries } from "./act.ts";
import { InputError } from "./input-error.ts";

const BARE_WORD = /[^"(),=&]*/y;
const SPACE = /\s*/y;
const NEEDS_QUOTES = /^$|^[\s“]|\s$|["(),=&\p{Cc}]/u;

class Scanner {
  readonly #text: string;
  #at = 0;

  constructor(text: string) {
    this.#text = text;
  }

  get done(): boolean {
    this.#match(SPACE);
    return this.#at === this.#text.length;
  }

  take(symbol: string): boolean {
    if (this.done || this.#text[this.#at] !== symbol) return false;
    this.#at++;
    return true;
  }

  word(expected: string): string {
    if (this.take('"')) return this.#quoted('"');
    // Word processors and phones curl the quotes that people type.
    if (this.take("“")) return this.#quoted("”");
    return this.#match(BARE_WORD).trimEnd() || this.fail(expected);
  }

  name(expected: string): string {
    return this.word(expected).toLowerCase() || this.fail(expected);
  }

  fail(expected: string): never {
    const found = this.done ? "the end" : JSON.stringify(this.#text.slice(this.#at, this.#at + 20));
    throw new InputError(
      `expected ${expected} at character ${this.#at + 1} of the acts, found ${found}. ` +
        'Write acts as inform(from=oakland, to="forbes, at murray") & request(fare)',
    );
  }

  #match(pattern: RegExp): string {
    pattern.lastIndex = this.#at;
    const [matched] = pattern.exec(this.#text)!;
    this.#at += matched.length;
    return matched;
  }

  #quoted(close: string): string {
    let word = "";
    for (; this.#at < this.#text.length; this.#at++) {
      const character = this.#text[this.#at];
      if (character === close) {
        this.#at++;
        return word;
      }
      const next = this.#text[this.#at + 1];
      const escapes = character === "\\" && (next === close || next === "\\");
      word += escapes ? this.#text[++this.#at] : character;
    }
    return this.fail("a closing quote");
  }
}

function readSlots(scanner: Scanner): SlotEntry[] {
  const entries: SlotEntry[] = [];
  if (!scanner.take("(") || scanner.take(")")) return entries;
  do {
    const slot = scanner.name("a slot name");
    entries.push([slot, scanner.take("=") ? scanner.word("a value") : null]);
  } while (scanner.take(","));
  return scanner.take(")") ? entries : scanner.fail('"," or ")"');
}

/**
 * Reads acts as people type them. Brackets are optional on an act with no slots; blank text is no acts.
 *
 * @example parseActs('inform(from=oakland, to="forbes, at murray") & request(fare)')
 */
export function parseActs(text: string): Act[] {
  const scanner = new Scanner(text);
  const acts: Act[] = [];
  if (scanner.done) return acts;
  do {
    for (const act of actsOf(scanner.name("an act type"), readSlots(scanner))) acts.push(act);
  } while (scanner.take("&"));
  return scanner.done ? acts : scanner.fail('"&"');
}

function formatWord(word: string): string {
  return NEEDS_QUOTES.test(word) ? `"${word.replace(/["\\]/g, "\\$&")}"` : word;
}

function formatSlot([slot, value]: SlotEntry): string {
  return value === null ? formatWord(slot) : `${formatWord(slot)}=${formatWord(value)}`;
}

/** Writes acts so that `parseActs` reads them back unchanged. */
export function formatActs(acts: readonly Act[]): string {
  return acts
    .map((act) => `${formatWord(act.type)}(${slotEntries(act).map(formatSlot).join(", ")})`)
    .join(" & ");
}
