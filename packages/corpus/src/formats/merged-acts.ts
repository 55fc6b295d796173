import { type Act, actsOf, type SlotEntry } from "@turnwise/core-types";

/** An act as formats list them that give each slot an entry of its own. */
export type FlatAct = readonly [type: string, entry?: SlotEntry];

/** One act for each type, in order of first mention. A type that also came with no slot keeps that act too. */
export function mergedActs(flatActs: readonly FlatAct[]): Act[] {
  const byType = new Map<string, { isBare: boolean; entries: SlotEntry[] }>();
  for (const [type, entry] of flatActs) {
    const merged = byType.get(type) ?? { isBare: false, entries: [] };
    byType.set(type, merged);
    if (entry === undefined) merged.isBare = true;
    else merged.entries.push(entry);
  }
  return [...byType].flatMap(([type, { isBare, entries }]) => [
    ...(isBare ? [{ type }] : []),
    ...(entries.length > 0 ? actsOf(type, entries) : []),
  ]);
}
