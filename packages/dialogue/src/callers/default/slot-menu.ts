import { type Act, actOf, skeletonOf } from "@turnwise/core-types";
import { countSharing } from "../../training/privacy.ts";

export type SlotSets = readonly (readonly string[])[];

/** The sets of slots that an act of one type may have. */
export interface Menu {
  readonly slotSets: SlotSets;
  /** For each set: the act with its values `null`, and its shape. */
  readonly acts: readonly Act[];
  readonly shapes: readonly string[];
  /** The slots that are in any set. */
  readonly slots: readonly string[];
  /** For each set, the places of its slots and of itself in a list of all the slots and then all the sets. */
  readonly parts: readonly (readonly number[])[];
}

const MOST_SLOT_SETS = 64;

/** For each act type, the sets of slots that replies gave it, commonest first. */
export function slotSetsOf(replies: readonly (readonly Act[])[]): [type: string, slotSets: SlotSets][] {
  const counts = countSharing(
    replies.map((acts) =>
      skeletonOf(acts).map(({ type, slots = {} }) => JSON.stringify([type, ...Object.keys(slots).sort()])),
    ),
  );
  const byType = new Map<string, string[][]>();
  for (const [key] of [...counts].sort(([, a], [, b]) => b - a)) {
    const [type, ...slots] = JSON.parse(key) as [string, ...string[]];
    const slotSets = byType.get(type) ?? [];
    if (slotSets.length < MOST_SLOT_SETS) byType.set(type, [...slotSets, slots]);
  }
  return [...byType];
}

export function menuOf(type: string, slotSets: SlotSets): Menu {
  const slots = [...new Set(slotSets.flat())];
  return {
    slotSets,
    acts: slotSets.map((slotSet) =>
      actOf(
        type,
        slotSet.map((slot) => [slot, null]),
      ),
    ),
    shapes: slotSets.map((slotSet) => `${type}(${slotSet})`),
    slots,
    parts: slotSets.map((slotSet, index) => [
      ...slotSet.map((slot) => slots.indexOf(slot)),
      slots.length + index,
    ]),
  };
}
