/** The most characters on one edge. A search judges a branch again after each edge. */
export const LONGEST_EDGE = 16;

/**
 * Labels with their shared prefixes merged, in flat arrays. Branch 0 is the root, and a branch's children
 * are numbered in a row. A leaf has no children and stands for one label.
 */
export interface LabelTrie {
  /** A small number for each UTF-16 code unit in the labels. */
  readonly alphabet: ReadonlyMap<number, number>;
  /** The characters on the edge into branch b run from `textStart[b]` to `textStart[b + 1]`. */
  readonly text: Uint16Array;
  readonly textStart: Int32Array;
  /** The children of branch b run from `childStart[b]` to `childStart[b + 1]`. */
  readonly childStart: Int32Array;
  /** The length of the prefix that ends at the branch. */
  readonly depth: Int32Array;
  /** Of the labels below each branch: the least index, and the least and greatest length. */
  readonly first: Int32Array;
  readonly shortest: Int32Array;
  readonly longest: Int32Array;
}

/** A run of the sorted labels that agree on their first `offset` characters. */
interface Run {
  readonly start: number;
  readonly end: number;
  readonly offset: number;
}

/** Splits a run by the character at `offset`. Each label that ends there stands alone, as NaN equals nothing. */
function* splitRun(sorted: readonly string[], { start, end }: Run, offset: number): Generator<Run> {
  let from = start;
  for (let at = start + 1; at <= end; at++) {
    if (at < end && sorted[at]!.charCodeAt(offset) === sorted[from]!.charCodeAt(offset)) continue;
    yield { start: from, end: at, offset };
    from = at;
  }
}

function compareText(a: string, b: string): number {
  return a < b ? -1 : Number(a > b);
}

/** Needs at least one label. */
export function buildLabelTrie(labels: readonly string[]): LabelTrie {
  const order = [...labels.keys()].sort((a, b) => compareText(labels[a]!, labels[b]!));
  const sorted = order.map((index) => labels[index]!);
  const alphabet = new Map<number, number>();
  const text: number[] = [];
  const textStart: number[] = [];
  const childStart: number[] = [];
  const depth: number[] = [];
  const runs: Run[] = [{ start: 0, end: labels.length, offset: 0 }];
  for (const run of runs) {
    const [low, high] = [sorted[run.start]!, sorted[run.end - 1]!];
    textStart.push(text.length);
    childStart.push(runs.length);
    let at = run.offset;
    for (; at < run.offset + LONGEST_EDGE && low.charCodeAt(at) === high.charCodeAt(at); at++) {
      const unit = low.charCodeAt(at);
      if (!alphabet.has(unit)) alphabet.set(unit, alphabet.size);
      text.push(alphabet.get(unit)!);
    }
    depth.push(at);
    const isLeaf = run.end - run.start === 1 && at === low.length;
    if (!isLeaf) for (const child of splitRun(sorted, run, at)) runs.push(child);
  }
  textStart.push(text.length);
  childStart.push(runs.length);

  const first = Int32Array.from(runs, ({ start }) => order[start]!);
  const shortest = Int32Array.from(runs, ({ start }) => sorted[start]!.length);
  const longest = shortest.slice();
  for (let branch = runs.length - 1; branch >= 0; branch--) {
    for (let child = childStart[branch]!; child < childStart[branch + 1]!; child++) {
      first[branch] = Math.min(first[branch]!, first[child]!);
      shortest[branch] = Math.min(shortest[branch]!, shortest[child]!);
      longest[branch] = Math.max(longest[branch]!, longest[child]!);
    }
  }
  return {
    alphabet,
    text: Uint16Array.from(text),
    textStart: Int32Array.from(textStart),
    childStart: Int32Array.from(childStart),
    depth: Int32Array.from(depth),
    first,
    shortest,
    longest,
  };
}
