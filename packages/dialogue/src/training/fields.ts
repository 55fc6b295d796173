import { type Act, slotEntries, UNKNOWN } from "@turnwise/core-types";

/** One slot of one act, or an act with no slots. */
export interface Field {
  readonly key: string;
  readonly value: string | null;
}

/** A turn's fields in an order that does not depend on the order of its acts. */
export function fieldsOf(acts: readonly Act[]): Field[] {
  const fields: Field[] = [];
  for (const act of acts) {
    const entries = slotEntries(act);
    if (entries.length === 0) fields.push({ key: act.type, value: null });
    for (const [slot, value] of entries)
      fields.push({ key: `${act.type}(${slot}${value === null ? "" : "="})`, value });
  }
  return fields.sort((a, b) => Number(a.key > b.key) - Number(a.key < b.key));
}

/** Equal for two turns when one's values can take the places of the other's, field by field. */
export function signatureOf(fields: readonly Field[] | undefined): string {
  return fields?.map(({ key }) => key).join("&") ?? UNKNOWN;
}
