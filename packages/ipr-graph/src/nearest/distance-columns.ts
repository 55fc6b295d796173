import { type Integers, Workspace } from "@turnwise/numerics";
import { type LabelTrie, LONGEST_EDGE } from "./label-trie.ts";

/** Memories that no search is using. Searches share them, as one takes longer to make than a search does. */
const idle: Memory[] = [];

interface Memory {
  readonly workspace: Workspace;
  /** An edge's letters, then the rows where the query has each letter, then the columns. */
  block: Integers;
}

function newMemory(): Memory {
  const workspace = new Workspace();
  return { workspace, block: workspace.integers(2 ** 12) };
}

/**
 * Columns of the edit-distance table between one query and prefixes in a trie. Row i of a column is the distance
 * from the query's first i characters to the prefix.
 */
export class DistanceColumns {
  readonly #trie: LabelTrie;
  readonly #rows: number;
  /** Of 64 rows, and so of two integers, each. */
  readonly #words: number;
  readonly #firstColumn: number;
  readonly #memory = idle.pop() ?? newMemory();
  #columns = 1;

  /** Column 0 is that of the empty prefix. */
  constructor(trie: LabelTrie, query: string) {
    const { alphabet } = trie;
    this.#trie = trie;
    this.#rows = query.length;
    this.#words = (query.length >> 6) + 1;
    this.#firstColumn = LONGEST_EDGE + 2 * this.#words * alphabet.size;
    const { view } = this.#blockFor(1);
    view.fill(0, 0, this.#startOf(1));
    for (let row = 0; row < query.length; row++) {
      const letter = alphabet.get(query.charCodeAt(row));
      if (letter === undefined) continue;
      view[LONGEST_EDGE + 2 * ((row >> 6) * alphabet.size + letter) + ((row >> 5) & 1)]! |= 1 << row;
    }
    for (let at = this.#firstColumn; at < this.#startOf(1); at += 4) view.fill(-1, at, at + 2);
  }

  /** Adds the column of a branch, given its parent's. Returns its number. */
  extend(parent: number, branch: number): number {
    const { text, textStart, alphabet } = this.#trie;
    const column = this.#columns++;
    const { view, address } = this.#blockFor(this.#columns);
    const start = textStart[branch]!;
    const length = textStart[branch + 1]! - start;
    for (let at = 0; at < length; at++) view[at] = text[start + at]!;
    this.#memory.workspace.kernels.advanceColumn(
      address + 4 * this.#startOf(parent),
      address + 4 * this.#startOf(column),
      this.#words,
      address + 4 * LONGEST_EDGE,
      alphabet.size,
      address,
      length,
    );
    return column;
  }

  /**
   * No label below the branch is nearer to the query than this; for a leaf it is the distance itself.
   * Distances never fall along a diagonal, so it is the least value on the diagonals where those labels end.
   */
  lowerBound(column: number, branch: number): number {
    const { workspace, block } = this.#memory;
    const depth = this.#trie.depth[branch]!;
    const top = Math.max(0, this.#rows + depth - this.#trie.longest[branch]!);
    const bottom = this.#rows + depth - this.#trie.shortest[branch]!;
    if (bottom < 0) return depth - bottom;
    return workspace.kernels.leastInColumn(block.address + 4 * this.#startOf(column), depth, top, bottom);
  }

  /** Gives the memory to a later search. */
  release(): void {
    idle.push(this.#memory);
  }

  #startOf(column: number): number {
    return this.#firstColumn + 4 * this.#words * column;
  }

  #blockFor(columns: number): Integers {
    const memory = this.#memory;
    if (this.#startOf(columns) > memory.block.length) {
      const grown = memory.workspace.integers(2 * this.#startOf(columns));
      grown.view.set(memory.block.view);
      memory.block = grown;
    }
    return memory.block;
  }
}
