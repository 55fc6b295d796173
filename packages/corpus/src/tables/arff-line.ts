import { InputError } from "@turnwise/core-types";
import { shown } from "@turnwise/numerics";

const ESCAPES: ReadonlyMap<string, string> = new Map([
  ["n", "\n"],
  ["r", "\r"],
  ["t", "\t"],
]);

const SPACE = /\s*/y;
const BARE_WORD = /[^\s,{}%]*/y;

/** The words and marks of one line of ARFF, up to any `%` comment. */
export class ArffLine {
  readonly #text: string;
  #at = 0;

  constructor(text: string) {
    this.#text = text;
  }

  /** The next character that is not a space; empty at the end. */
  get next(): string {
    this.#match(SPACE);
    const character = this.#text[this.#at] ?? "";
    return character === "%" ? "" : character;
  }

  take(mark: string): boolean {
    if (this.next !== mark) return false;
    this.#at++;
    return true;
  }

  word(expected: string): string {
    const quote = this.next;
    if (quote !== "'" && quote !== '"') return this.#match(BARE_WORD) || this.fail(expected);
    let word = "";
    for (this.#at++; this.#at < this.#text.length; ) {
      const character = this.#text[this.#at++]!;
      if (character === quote) return word;
      const escaped = character === "\\" ? (this.#text[this.#at++] ?? "") : undefined;
      word += escaped === undefined ? character : (ESCAPES.get(escaped) ?? escaped);
    }
    return this.fail("a closing quote");
  }

  /** Only a bare `?` is a missing value: in quotes it is a state like any other. */
  value(): string | null {
    const isBare = this.next === "?";
    const word = this.word("a value");
    return isBare && word === "?" ? null : word;
  }

  /** The items after a `{`, up to its `}`. As in Weka, a space parts them as well as a comma does. */
  list<Item>(item: () => Item): Item[] {
    const items: Item[] = [];
    while (!this.take("}")) {
      if (this.next === "") this.fail('"}"');
      items.push(item());
      this.take(",");
    }
    return items;
  }

  fail(expected: string): never {
    const found = this.next === "" ? "the end of the line" : shown(this.#text.slice(this.#at));
    throw new InputError(`expected ${expected}, got ${found}`);
  }

  #match(pattern: RegExp): string {
    const start = this.#at;
    pattern.lastIndex = start;
    if (pattern.test(this.#text)) this.#at = pattern.lastIndex;
    return this.#text.slice(start, this.#at);
  }
}
