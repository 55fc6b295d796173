import type { LabelTrie } from "./label-trie.ts";

function countBits(word: number): number {
  const pairs = word - ((word >>> 1) & 0x55555555);
  const nibbles = (pairs & 0x33333333) + ((pairs >>> 2) & 0x33333333);
  return Math.imul((nibbles + (nibbles >>> 4)) & 0x0f0f0f0f, 0x01010101) >>> 24;
}

/**
 * Columns of the edit-distance table between one query and prefixes in a trie, by Myers' bit-parallel
 * method (1999). Row i of a column is the distance from the query's first i characters to the prefix.
 * A column is stored as two bit sets: the rows where it rises by one, and those where it falls by one.
 */
export class DistanceColumns {
  readonly #trie: LabelTrie;
  readonly #rows: number;
  readonly #words: number;
  /** For each word of rows and each letter, the rows where the query has that letter. */
  readonly #matches: Int32Array;
  /** For each column and each word of rows, its rises and then its falls. */
  #bits: Int32Array;
  #columns = 1;

  /** Column 0 is that of the empty prefix. */
  constructor(trie: LabelTrie, query: string) {
    this.#trie = trie;
    this.#rows = query.length;
    this.#words = (query.length >> 5) + 1;
    this.#matches = new Int32Array(this.#words * trie.alphabet.size);
    for (let row = 0; row < query.length; row++) {
      const letter = trie.alphabet.get(query.charCodeAt(row));
      if (letter !== undefined) this.#matches[(row >> 5) * trie.alphabet.size + letter]! |= 1 << row;
    }
    this.#bits = new Int32Array(256 * this.#words);
    for (let word = 0; word < this.#words; word++) this.#bits[2 * word] = -1;
  }

  /** Adds the column of a branch, given its parent's. Returns its number. */
  extend(parent: number, branch: number): number {
    const words = this.#words;
    const column = this.#columns++;
    if (2 * words * this.#columns > this.#bits.length) {
      const grown = new Int32Array(4 * this.#bits.length);
      grown.set(this.#bits);
      this.#bits = grown;
    }
    const { text, textStart, alphabet } = this.#trie;
    const bits = this.#bits;
    const matches = this.#matches;
    const start = textStart[branch]!;
    const length = textStart[branch + 1]! - start;
    // Bit k says how the row above this word changes at the edge's character k. Row 0 always grows.
    let growsAbove = -1;
    let shrinksAbove = 0;
    for (let word = 0; word < words; word++) {
      const letters = word * alphabet.size;
      let rises = bits[2 * (parent * words + word)]!;
      let falls = bits[2 * (parent * words + word) + 1]!;
      let growsBelow = 0;
      let shrinksBelow = 0;
      for (let at = 0; at < length; at++) {
        const shrinksIn = (shrinksAbove >>> at) & 1;
        const match = matches[letters + text[start + at]!]!;
        const vertical = match | falls;
        const carried = match | shrinksIn;
        const horizontal = (((carried & rises) + rises) ^ rises) | carried;
        const grows = falls | ~(horizontal | rises);
        const shrinks = rises & horizontal;
        growsBelow |= (grows >>> 31) << at;
        shrinksBelow |= (shrinks >>> 31) << at;
        const growsShifted = (grows << 1) | ((growsAbove >>> at) & 1);
        rises = (shrinks << 1) | shrinksIn | ~(vertical | growsShifted);
        falls = growsShifted & vertical;
      }
      bits[2 * (column * words + word)] = rises;
      bits[2 * (column * words + word) + 1] = falls;
      growsAbove = growsBelow;
      shrinksAbove = shrinksBelow;
    }
    return column;
  }

  /**
   * No label below the branch is nearer to the query than this; for a leaf it is the distance itself.
   * Distances never fall along a diagonal, so it is the least value on the diagonals where those labels end.
   */
  lowerBound(column: number, branch: number): number {
    const bits = this.#bits;
    const base = 2 * column * this.#words;
    const depth = this.#trie.depth[branch]!;
    const top = Math.max(0, this.#rows + depth - this.#trie.longest[branch]!);
    const bottom = this.#rows + depth - this.#trie.shortest[branch]!;
    if (bottom < 0) return depth - bottom;
    let value = depth;
    for (let word = 0; word <= top >> 5; word++) {
      const mask = word < top >> 5 ? -1 : ~(-1 << top);
      value += countBits(bits[base + 2 * word]! & mask) - countBits(bits[base + 2 * word + 1]! & mask);
    }
    let least = value;
    // Row i holds at least i − depth, so rows further down cannot be less.
    for (let row = top; row < bottom && row < depth + least; row++) {
      const at = base + 2 * (row >> 5);
      value += ((bits[at]! >>> row) & 1) - ((bits[at + 1]! >>> row) & 1);
      if (value < least) least = value;
    }
    return least;
  }
}
