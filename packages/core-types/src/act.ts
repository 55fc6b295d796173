import { asSeen } from "./as-seen.ts";

/** Slot names and their values. `null` names a slot with no value, as a request does. */
export type Slots = Readonly<Record<string, string | null>>;

/** One unit of meaning, such as `inform(from=oakland)`. Types and slot names are lower case. */
export interface Act {
  readonly type: string;
  readonly slots?: Slots;
}

export type SlotEntry = readonly [slot: string, value: string | null];

/** Builds an act. Any slot name is safe, `__proto__` included. */
export function actOf(type: string, entries: readonly SlotEntry[] = []): Act {
  return entries.length === 0 ? { type } : { type, slots: Object.fromEntries(entries) };
}

/** Builds as many acts of one type as it takes for none to hold a slot twice. */
export function actsOf(type: string, entries: readonly SlotEntry[]): Act[] {
  const layers: SlotEntry[][] = [[]];
  const valuesOfSlot = new Map<string, Set<string | null>>();
  for (const [slot, value] of entries) {
    const values = valuesOfSlot.get(slot) ?? new Set();
    if (values.has(value)) continue;
    layers[values.size] ??= [];
    layers[values.size]!.push([slot, value]);
    valuesOfSlot.set(slot, values.add(value));
  }
  return layers.map((layer) => actOf(type, layer));
}

export function slotEntries({ slots }: Act): SlotEntry[] {
  // Every model comes through here, and this is three times as fast as `Object.entries`.
  const entries: SlotEntry[] = [];
  for (const slot in slots) entries.push([slot, slots[slot] as string | null]);
  return entries;
}

/** Values keep their spelling and compare in this form. */
export function foldValue(value: string): string {
  return asSeen(value).toLowerCase();
}
