import { type Act, actOf, type SlotEntry, slotEntries } from "@turnwise/core-types";
import type { Database } from "../database/database.ts";
import { hasUserRole, isDontCare, systemRole } from "../domain/domain.ts";
import type { SystemState } from "../tracker/state.ts";
import { heldValues } from "./held.ts";
import { type Layout, TO_FILL } from "./layouts.ts";
import type { Lookup } from "./lookup.ts";

/** Told for a slot that the row leaves empty. */
const NOT_KNOWN = "unknown";

/** Where one turn's values come from. */
export interface Sources {
  readonly state: SystemState;
  readonly search?: { readonly database: Database; readonly lookup: Lookup };
  readonly invent: (slot: string) => string | undefined;
}

function resultValue({ state, search, invent }: Sources, slot: string): string | undefined {
  if (search?.database.hasSlot(slot)) {
    const { row } = search.lookup;
    return row && (search.database.valueOf(row, slot) ?? NOT_KNOWN);
  }
  const isRepeated = hasUserRole(state.domain, state.reply?.meanings[0]?.acts, "repeat");
  return (isRepeated ? state.frame.told.get(slot) : undefined) ?? invent(slot) ?? NOT_KNOWN;
}

function noResultValue({ state, search }: Sources, slot: string): string | undefined {
  const current = search?.lookup.current;
  if (slot === state.domain.nameSlot && current !== undefined) return search!.database.valueOf(current, slot);
  return heldValues(state, slot).find((value, rank) => rank === 0 && !isDontCare(state.domain, value));
}

/** `nth` counts the earlier acts of this type with this slot: a choice offers the two likeliest values. */
function valueFor(sources: Sources, act: Act, slot: string, nth: number): string | undefined {
  const { state, invent } = sources;
  switch (systemRole(state.domain, act)) {
    case "explicit-confirmation":
    case "implicit-confirmation":
    case "select":
      return heldValues(state, slot)[nth];
    case "result":
      return resultValue(sources, slot);
    case "no-result":
      return noResultValue(sources, slot);
    default:
      return heldValues(state, slot)[nth] ?? invent(slot) ?? NOT_KNOWN;
  }
}

/** Whether a claim that nothing suits is true of the database. */
function isTruthful(acts: readonly Act[], { state, search }: Sources): boolean {
  const refusals = acts.filter((act) => systemRole(state.domain, act) === "no-result");
  if (search === undefined || refusals.length === 0) return true;
  const { database, lookup } = search;
  const named = refusals.flatMap(slotEntries).filter((entry): entry is [string, string] => entry[1] !== null);
  if (named.some(([slot]) => slot === state.domain.nameSlot)) return lookup.isExhausted;
  return named.length === 0 ? lookup.row === undefined : database.search(named).length === 0;
}

/** The layout with its values; absent if it would confirm a value that is not held, or say what is not so. */
export function fillLayout(layout: Layout, sources: Sources): Act[] | undefined {
  const acts: Act[] = [];
  for (const [at, act] of layout.entries()) {
    const entries: SlotEntry[] = [];
    for (const [slot, given] of slotEntries(act)) {
      if (given !== TO_FILL) {
        entries.push([slot, given]);
        continue;
      }
      const nth = layout
        .slice(0, at)
        .filter(({ type, slots }) => type === act.type && slots?.[slot] === TO_FILL).length;
      const value = valueFor(sources, act, slot, nth);
      if (value === undefined) return undefined;
      entries.push([slot, value]);
    }
    acts.push(actOf(act.type, entries));
  }
  return isTruthful(acts, sources) ? acts : undefined;
}
