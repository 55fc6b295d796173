import { type Act, actOf } from "./act.ts";

export const SILENCE = "silence";
export const UNKNOWN = "unknown";

interface Merged {
  readonly type: string;
  readonly slots: string[];
}

function slotsByType(acts: readonly Act[]): Merged[] {
  const merged: Merged[] = [];
  for (const { type, slots } of acts) {
    let entry = merged.find((other) => other.type === type);
    if (entry === undefined) {
      entry = { type, slots: [] };
      merged.push(entry);
    }
    for (const slot in slots) if (!entry.slots.includes(slot)) entry.slots.push(slot);
  }
  // Most turns have one act with one slot, and sorting even that is slow.
  for (const { slots } of merged) if (slots.length > 1) slots.sort();
  return merged.length > 1 ? merged.sort((a, b) => (a.type < b.type ? -1 : 1)) : merged;
}

/**
 * A turn's acts without their values: merged by type, with types and slots sorted.
 *
 * @example shapeOf(parseActs("inform(to=x) & affirm & inform(from=y)")) // "affirm()&inform(from,to)"
 */
export function shapeOf(acts: readonly Act[] | undefined): string {
  if (acts === undefined) return UNKNOWN;
  if (acts.length === 0) return SILENCE;
  return slotsByType(acts)
    .map(({ type, slots }) => `${type}(${slots.join(",")})`)
    .join("&");
}

/** The acts that a shape spells, with every value `null`. */
export function skeletonOf(acts: readonly Act[]): Act[] {
  return slotsByType(acts).map(({ type, slots }) =>
    actOf(
      type,
      slots.map((slot) => [slot, null]),
    ),
  );
}
