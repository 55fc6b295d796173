/** Maps each item only as it is asked for, so that one dialogue's states and features can go before the next's come. */
export function* lazily<Item, Result>(
  items: readonly Item[],
  resultOf: (item: Item, index: number) => Result,
): Generator<Result> {
  for (const [index, item] of items.entries()) yield resultOf(item, index);
}
