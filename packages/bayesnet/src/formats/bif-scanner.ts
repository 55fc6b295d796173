import { InputError } from "@turnwise/core-types";
import { shown } from "@turnwise/numerics";

const PUNCTUATION = '{}()[];,|"';
const BLANK = /\s+|\/\/[^\r\n]*|\/\*[\s\S]*?\*\//y;
/** States look like `<7.5`, `Asy/Patch` and `12+`, so a word ends only at punctuation, a space or a comment. */
const WORD_END = /[\s{}()[\];,|"]|\/[/*]|$/g;
const QUOTED = /"[^"\n]*"/y;

export interface Token {
  readonly kind: "word" | "quoted" | "punctuation" | "end";
  readonly text: string;
  readonly line: number;
}

/** The tokens of a BIF file, one at a time. */
export class BifScanner {
  readonly #text: string;
  #position = 0;
  #line = 1;
  #next: Token | undefined;

  constructor(text: string) {
    this.#text = text.replace(/\r\n?/g, "\n");
  }

  peek(): Token {
    this.#next ??= this.#scan();
    return this.#next;
  }

  take(): Token {
    const token = this.peek();
    this.#next = undefined;
    return token;
  }

  /** Takes the next token if it is this keyword, in any case, or this punctuation. */
  accept(text: string): boolean {
    const next = this.peek();
    const matches = next.kind !== "quoted" && next.text.toLowerCase() === text;
    if (matches) this.take();
    return matches;
  }

  expect(text: string): void {
    if (!this.accept(text)) throw this.unexpected(shown(text));
  }

  atName(): boolean {
    const { kind } = this.peek();
    return kind === "word" || kind === "quoted";
  }

  unexpected(expected: string): InputError {
    const { kind, text, line } = this.peek();
    const got = kind === "end" ? "the end of the file" : shown(text);
    return new InputError(`line ${line}: expected ${expected}, got ${got}`);
  }

  /** The free text up to the next semicolon outside quotes. No token may have been peeked. */
  takeProperty(): string {
    const start = this.#position;
    let end = start;
    while (end < this.#text.length && this.#text[end] !== ";") end += this.#match(QUOTED, end)?.length ?? 1;
    if (end >= this.#text.length) throw new InputError(`line ${this.#line}: this property never ends in ";"`);
    this.#advance(end + 1 - start);
    return this.#text.slice(start, end).trim();
  }

  #match(pattern: RegExp, position: number): string | undefined {
    pattern.lastIndex = position;
    return pattern.exec(this.#text)?.[0];
  }

  #advance(length: number): void {
    for (const end = this.#position + length; this.#position < end; this.#position++) {
      if (this.#text[this.#position] === "\n") this.#line++;
    }
  }

  #scan(): Token {
    for (let blank = this.#match(BLANK, this.#position); blank; blank = this.#match(BLANK, this.#position)) {
      this.#advance(blank.length);
    }
    const line = this.#line;
    const start = this.#position;
    const first = this.#text[start];
    if (first === undefined) return { kind: "end", text: "", line };
    if (this.#text.startsWith("/*", start))
      throw new InputError(`line ${line}: this comment is never closed`);
    if (first === '"') {
      const quoted = this.#match(QUOTED, start);
      if (quoted === undefined) throw new InputError(`line ${line}: this quote is never closed`);
      this.#position += quoted.length;
      return { kind: "quoted", text: quoted.slice(1, -1), line };
    }
    const isPunctuation = PUNCTUATION.includes(first);
    WORD_END.lastIndex = start;
    this.#position = isPunctuation ? start + 1 : WORD_END.exec(this.#text)!.index;
    return {
      kind: isPunctuation ? "punctuation" : "word",
      text: this.#text.slice(start, this.#position),
      line,
    };
  }
}
