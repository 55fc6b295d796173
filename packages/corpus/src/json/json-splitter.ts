import { LIMITS, pastLimit } from "../limits.ts";

export interface JsonText {
  readonly text: string;
  /** Where it starts, from 1. */
  readonly line: number;
}

const code = (character: string): number => character.charCodeAt(0);
const [NEWLINE, SPACE, QUOTE, BACKSLASH, COMMA, COLON] = [...'\n "\\,:'].map(code) as number[];
const [OPEN_LIST, CLOSE_LIST, OPEN_OBJECT, CLOSE_OBJECT] = [..."[]{}"].map(code) as number[];

/**
 * Cuts text, as it arrives, into its outermost JSON values, or into the items of an outermost array.
 * It checks no syntax, but ends a broken value where the next line starts another, for `JSON.parse` to refuse.
 */
export class JsonSplitter {
  readonly #name: string;
  #line = 1;
  #startLine = 1;
  /** The text of a value that began in earlier pieces. */
  #begun: string | undefined;
  #depth = 0;
  #inString = false;
  #escaped = false;
  #inList = false;
  #lastMark = 0;

  constructor(name: string) {
    this.#name = name;
  }

  /** Whether an outermost array is still open. */
  get inList(): boolean {
    return this.#inList;
  }

  *push(piece: string): Generator<JsonText> {
    let at = 0;
    while (at < piece.length) {
      if (this.#begun === undefined) at = this.#findStart(piece, at);
      if (this.#begun === undefined) return;
      const end = this.#findEnd(piece, at);
      this.#begun += piece.slice(at, end ?? piece.length);
      if (this.#begun.length > LIMITS.recordLength) {
        throw pastLimit(`${this.#place}: the JSON value`, LIMITS.recordLength, "characters");
      }
      if (end === undefined) return;
      yield* this.flush();
      at = end;
    }
  }

  *flush(): Generator<JsonText> {
    const text = this.#begun;
    this.#begun = undefined;
    this.#depth = 0;
    this.#inString = false;
    if (text !== undefined) yield { text, line: this.#startLine };
  }

  get #place(): string {
    return `${this.#name}, line ${this.#startLine}`;
  }

  #findStart(piece: string, from: number): number {
    for (let at = from; at < piece.length; at++) {
      const mark = piece.charCodeAt(at);
      if (mark === NEWLINE) this.#line++;
      else if (mark === (this.#inList ? CLOSE_LIST : OPEN_LIST)) this.#inList = !this.#inList;
      else if (mark !== COMMA && /\S/.test(piece[at]!)) {
        this.#begun = "";
        this.#startLine = this.#line;
        return at;
      }
    }
    return piece.length;
  }

  #findEnd(piece: string, from: number): number | undefined {
    for (let at = from; at < piece.length; at++) {
      const mark = piece.charCodeAt(at);
      if (mark === NEWLINE) {
        if (this.#inString || this.#depth === 0) return at;
        this.#line++;
      } else if (this.#inString) {
        this.#inString = this.#escaped || mark !== QUOTE;
        this.#escaped = !this.#escaped && mark === BACKSLASH;
      } else if (mark > SPACE!) {
        if (mark === QUOTE) this.#inString = true;
        else if (mark === OPEN_OBJECT || mark === OPEN_LIST) {
          if (this.#depth > 0 && !this.#expectsValue && piece.charCodeAt(at - 1) === NEWLINE) return at;
          if (++this.#depth > LIMITS.nesting) {
            throw pastLimit(`${this.#place}: the nesting`, LIMITS.nesting, "levels");
          }
        } else if ((mark === CLOSE_OBJECT || mark === CLOSE_LIST) && --this.#depth <= 0) return at + 1;
        this.#lastMark = mark;
      }
    }
    return undefined;
  }

  get #expectsValue(): boolean {
    return this.#lastMark === COMMA || this.#lastMark === COLON || this.#lastMark === OPEN_LIST;
  }
}
