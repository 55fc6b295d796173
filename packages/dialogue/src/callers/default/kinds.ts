import type { Act } from "@turnwise/core-types";
import { actsOfShapeLabel, shapeLabelOf } from "../../training/shape-labels.ts";
import { kindOf } from "../situation/memory.ts";

/** A reply's act types, without their slots. */
export interface Kind {
  readonly name: string;
  /** Absent for speech outside the grammar. */
  readonly types?: readonly string[];
}

export function kindLabelOf(acts: readonly Act[] | undefined): string {
  return shapeLabelOf(acts?.map(({ type }) => ({ type })));
}

export function kindOfLabel(label: string): Kind {
  const acts = actsOfShapeLabel(label);
  return { name: kindOf(acts), types: acts?.map(({ type }) => type) };
}
