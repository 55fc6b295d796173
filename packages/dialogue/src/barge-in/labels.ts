import { type Act, actOf, slotEntries } from "@turnwise/core-types";
import { shapeLabelOf } from "../training/shape-labels.ts";

/** λ^ut. Its label says whether the user speaks over the act just begun. */
export const USER_SPEAKS = "userSpeaks";
/** λ^dat. Its label is the turn's set of act types. */
export const TYPES = "types";
/** λ^att. Its label says which slots go with each type. */
export const ATTRIBUTES = "attributes";

/** A user turn as each network labels it, by the network's name, in the order that the algorithms ask them. */
export type Labels = ReadonlyMap<string, string>;

/** λ^val(i) is named for its act type and slot, as in `inform(route)`. */
export function valueNetworkName(type: string, slot: string): string {
  return shapeLabelOf([actOf(type, [[slot, null]])]);
}

export function isValueNetwork(name: string): boolean {
  return name !== USER_SPEAKS && name !== TYPES && name !== ATTRIBUTES;
}

export function typesLabelOf(acts: readonly Act[] | undefined): string {
  return shapeLabelOf(acts?.map(({ type }) => ({ type })));
}

/** Silence and unknown speech have a label for their types alone. */
export function labelsOf(acts: readonly Act[] | undefined, spelling = (value: string) => value): Labels {
  const labels = new Map([[TYPES, typesLabelOf(acts)]]);
  if (acts === undefined || acts.length === 0) return labels;
  labels.set(ATTRIBUTES, shapeLabelOf(acts));
  for (const act of acts) {
    for (const [slot, value] of slotEntries(act)) {
      if (value !== null) labels.set(valueNetworkName(act.type, slot), spelling(value));
    }
  }
  return labels;
}
