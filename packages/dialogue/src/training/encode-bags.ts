import { SparseVector, type Vocabulary } from "@turnwise/numerics";
import { type FeatureBag, sharedVocabulary } from "./feature-bag.ts";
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

/** Numbers features in the order that they come, before it is known which will be kept. */
function draftOf(bag: FeatureBag, numbers: Map<string, number>): SparseVector {
  const draft = new SparseVector(new Int32Array(bag.size), new Float32Array(bag.size));
  let at = 0;
  bag.forEach((amount, name) => {
    let number = numbers.get(name);
    if (number === undefined) {
      number = numbers.size;
      numbers.set(name, number);
    }
    draft.indices[at] = number;
    draft.values[at++] = amount;
  });
  return draft;
}

function renumbered({ indices, values }: SparseVector, columns: Int32Array): SparseVector {
  let kept = 0;
  for (let at = 0; at < indices.length; at++) {
    const column = columns[indices[at]!]!;
    if (column < 0) continue;
    indices[kept] = column;
    values[kept++] = values[at]!;
  }
  return kept === indices.length
    ? new SparseVector(indices, values)
    : new SparseVector(indices.slice(0, kept), values.slice(0, kept));
}

/** Makes the vocabulary and encodes every bag in one pass, so a generator's bags need not outlive their dialogue. */
export function encodeBags<Item, Target>(
  itemsByDialogue: Iterable<Iterable<Item>>,
  caseOf: (item: Item) => BagCase<Target>,
  privacy: Privacy,
  mostFeatures: number,
): { vocabulary: Vocabulary; cases: EncodedCase<Target>[] } {
  const numbers = new Map<string, number>();
  const drafts: EncodedCase<Target>[] = [];
  function* drafting(): Generator<FeatureBag[]> {
    let dialogue = 0;
    for (const items of itemsByDialogue) {
      yield Array.from(items, caseOf).flatMap(({ bags, target }) => {
        drafts.push({ vectors: bags.map((bag) => draftOf(bag, numbers)), target, dialogue });
        return bags;
      });
      dialogue++;
    }
  }
  const vocabulary = sharedVocabulary(drafting(), privacy, 1, mostFeatures);
  const columns = new Int32Array(numbers.size).fill(-1);
  for (const [column, name] of vocabulary.toData().columns.entries()) {
    columns[numbers.get(name as string)!] = column;
  }
  const cases = drafts.map((draft) => ({
    ...draft,
    vectors: draft.vectors.map((vector) => renumbered(vector, columns)),
  }));
  return { vocabulary, cases };
}
