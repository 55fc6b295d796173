import { UNSPACED_SCRIPT } from "./words.ts";

const UNSPACED = UNSPACED_SCRIPT.source;
const LETTERS = String.raw`(?:(?!${UNSPACED})[\p{L}\p{N}\p{M}])+`;
const WORD = String.raw`${UNSPACED}\p{M}*|${LETTERS}(?:['’]${LETTERS})*`;
const WORDS = new RegExp(WORD, "gu");
const WORDS_AND_MARKS = new RegExp(String.raw`${WORD}|\S`, "gu");
const NEEDS_NORMALIZING = /[^ -&(-~]/;

/** A word in lower case and without apostrophes, and where it stands in its text. */
export interface Token {
  readonly word: string;
  readonly start: number;
  readonly end: number;
}

/**
 * Splits text so that a phrase gives the same tokens alone as inside a sentence. A dictionary's word borders
 * depend on the context, so in scripts without spaces each character is a token.
 */
export function tokensOf(text: string, withPunctuation: boolean): Token[] {
  const pattern = withPunctuation ? WORDS_AND_MARKS : WORDS;
  const isPlain = !NEEDS_NORMALIZING.test(text);
  const tokens: Token[] = [];
  for (let match = pattern.exec(text); match !== null; match = pattern.exec(text)) {
    const word = isPlain ? match[0] : match[0].normalize("NFKC").replace(/(?!^)['’]/g, "");
    tokens.push({ word: word.toLowerCase(), start: match.index, end: pattern.lastIndex });
  }
  return tokens;
}

/** Every three characters in a row, counting a space at each end. Similar spellings share most of them. */
export function trigramsOf(word: string): string[] {
  const padded = ` ${word} `;
  const trigrams: string[] = [];
  for (let start = 0; start + 3 <= padded.length; start++) trigrams.push(padded.slice(start, start + 3));
  return trigrams;
}
