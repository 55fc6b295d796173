import { type Act, foldValue, slotEntries } from "./act.ts";

/**
 * The set of (type, slot, value) triples in some acts, each as an opaque string.
 * An act with no slots gives one triple, of its type alone.
 */
export function triplesOf(acts: readonly Act[]): Set<string> {
  const triples = new Set<string>();
  for (const act of acts) {
    // Lengths mark the borders, since a name or value may hold any character.
    const type = `${act.type.length}:${act.type}`;
    const entries = slotEntries(act);
    if (entries.length === 0) triples.add(type);
    for (const [slot, value] of entries) {
      const named = `${type}(${slot.length}:${slot}`;
      const folded = value === null ? null : foldValue(value);
      triples.add(folded === null ? named : `${named}=${folded.length}:${folded}`);
    }
  }
  return triples;
}

/** A string that is equal for two lists of acts exactly when they mean the same. */
export function meaningKey(acts: readonly Act[]): string {
  return [...triplesOf(acts)].sort().join("&");
}

/** Whether two lists of acts mean the same, whatever their order, grouping and letter case. */
export function sameMeaning(a: readonly Act[], b: readonly Act[]): boolean {
  return meaningKey(a) === meaningKey(b);
}
