import { type Corpus, type Dialogue, InputError } from "@turnwise/core-types";
import type { Random } from "@turnwise/numerics";

/** Each part keeps the items' own order. */
export interface Split<Item> {
  readonly train: Item[];
  readonly test: Item[];
}

/** Each item's place in a random order. */
function randomRanks(items: readonly unknown[], random: Random): number[] {
  if (items.length < 2) {
    throw new InputError(
      `it takes at least 2 dialogues to train on some and test on others, got ${items.length}`,
    );
  }
  return random.shuffle(items.map((_, index) => index));
}

function partition<Item>(items: readonly Item[], isTest: (index: number) => boolean): Split<Item> {
  return {
    train: items.filter((_, index) => !isTest(index)),
    test: items.filter((_, index) => isTest(index)),
  };
}

/** Sets a share of the items apart for testing, leaving at least one on each side. */
export function randomSplit<Item>(items: readonly Item[], testShare: number, random: Random): Split<Item> {
  if (!(testShare > 0 && testShare < 1)) {
    throw new InputError(`testShare: expected a number between 0 and 1, got ${testShare}`);
  }
  const ranks = randomRanks(items, random);
  const testCount = Math.min(items.length - 1, Math.max(1, Math.round(items.length * testShare)));
  return partition(items, (index) => ranks[index]! < testCount);
}

/** Folds that test each item once. With fewer items than `count`, there is a fold for each item. */
export function crossValidationFolds<Item>(
  items: readonly Item[],
  count: number,
  random: Random,
): Split<Item>[] {
  if (!Number.isInteger(count) || count < 2) {
    throw new InputError(`count: expected a whole number of folds, at least 2, got ${count}`);
  }
  const ranks = randomRanks(items, random);
  return Array.from({ length: Math.min(count, items.length) }, (_, fold) =>
    partition(items, (index) => ranks[index]! % count === fold),
  );
}

/** The makers' training part, with their test part or, failing that, their development part. */
export function officialParts({ dialogues, officialSplit }: Corpus): Split<Dialogue> | undefined {
  const named = (ids: readonly string[] = []): Dialogue[] => {
    const wanted = new Set(ids);
    return dialogues.filter(({ id }) => wanted.has(id));
  };
  const train = named(officialSplit?.train);
  const test = [named(officialSplit?.test), named(officialSplit?.dev)].find((part) => part.length > 0);
  return train.length > 0 && test !== undefined ? { train, test } : undefined;
}
