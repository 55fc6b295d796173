import { SparseVector, Vocabulary } from "@turnwise/numerics";
import { type FeatureBag, FeatureUses } from "./feature-bag.ts";
import type { Privacy } from "./privacy.ts";

/** An example or a choice: its bags, and whatever the learner is to make of them. */
export interface BagCase<Target> {
  readonly bags: readonly FeatureBag[];
  readonly target: Target;
}

export interface EncodedCase<Target> {
  readonly vectors: readonly SparseVector[];
  readonly target: Target;
  /** The index of its dialogue. */
  readonly dialogue: number;
}

interface Draft {
  readonly block: SparseVector;
  readonly start: number;
  readonly end: number;
}

/** Vectors are views into blocks of this many entries, since each array of their own would burden the collector. */
const BLOCK_LENGTH = 2 ** 16;

/** Numbers features in the order that they come, before it is known which will be kept. */
class Drafts {
  readonly uses = new FeatureUses();
  #block = new SparseVector(new Int32Array(0), new Float32Array(0));
  #used = 0;

  add(bag: FeatureBag, dialogue: number): Draft {
    if (this.#used + bag.size > this.#block.indices.length) {
      const length = Math.max(BLOCK_LENGTH, bag.size);
      this.#block = new SparseVector(new Int32Array(length), new Float32Array(length));
      this.#used = 0;
    }
    const { indices, values } = this.#block;
    const start = this.#used;
    bag.forEach((amount, name) => {
      indices[this.#used] = this.uses.count(name, dialogue);
      values[this.#used++] = amount;
    });
    return { block: this.#block, start, end: this.#used };
  }
}

function renumbered({ block: { indices, values }, start, end }: Draft, columns: Int32Array): SparseVector {
  let kept = start;
  for (let at = start; at < end; at++) {
    const column = columns[indices[at]!]!;
    if (column < 0) continue;
    indices[kept] = column;
    values[kept++] = values[at]!;
  }
  return new SparseVector(indices.subarray(start, kept), values.subarray(start, kept));
}

/** Makes the vocabulary and encodes every bag in one pass, so a generator's bags need not outlive their dialogue. */
export function encodeBags<Item, Target>(
  itemsByDialogue: Iterable<Iterable<Item>>,
  caseOf: (item: Item) => BagCase<Target>,
  privacy: Privacy,
  mostFeatures: number,
  fewestUses = 1,
): { vocabulary: Vocabulary; cases: EncodedCase<Target>[] } {
  const drafts = new Drafts();
  const drafted: { rows: Draft[]; target: Target; dialogue: number }[] = [];
  let dialogue = 0;
  for (const items of itemsByDialogue) {
    for (const item of items) {
      const { bags, target } = caseOf(item);
      drafted.push({ rows: bags.map((bag) => drafts.add(bag, dialogue)), target, dialogue });
    }
    dialogue++;
  }
  const kept = drafts.uses.shared(privacy, fewestUses, mostFeatures);
  const columns = new Int32Array(drafts.uses.size).fill(-1);
  for (const [column, { number }] of kept.entries()) columns[number] = column;
  const cases = drafted.map(({ rows, target, dialogue }) => ({
    vectors: rows.map((row) => renumbered(row, columns)),
    target,
    dialogue,
  }));
  return { vocabulary: Vocabulary.fromNames(kept.map(({ name }) => name)), cases };
}
