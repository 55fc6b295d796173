import { type Act, actOf } from "./act.ts";

export const SILENCE = "silence";
export const UNKNOWN = "unknown";

function slotsByType(acts: readonly Act[]): [type: string, slots: string[]][] {
  const merged: [string, string[]][] = [];
  for (const { type, slots } of acts) {
    let entry = merged.find(([other]) => other === type);
    if (entry === undefined) {
      entry = [type, []];
      merged.push(entry);
    }
    for (const slot in slots) if (!entry[1].includes(slot)) entry[1].push(slot);
  }
  for (const [, slots] of merged) slots.sort();
  return merged.sort(([a], [b]) => (a < b ? -1 : 1));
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
    .map(([type, slots]) => `${type}(${slots.join(",")})`)
    .join("&");
}

/** The acts that a shape spells, with every value `null`. */
export function skeletonOf(acts: readonly Act[]): Act[] {
  return slotsByType(acts).map(([type, slots]) =>
    actOf(
      type,
      slots.map((slot) => [slot, null]),
    ),
  );
}
