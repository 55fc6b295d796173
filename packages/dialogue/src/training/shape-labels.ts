import { type Act, formatActs, parseActs, skeletonOf, UNKNOWN } from "@turnwise/core-types";

/** A class label for a turn's shape. Unlike the shape itself it reads back, whatever the names spell. */
export function shapeLabelOf(acts: readonly Act[] | undefined): string {
  return acts === undefined ? UNKNOWN : formatActs(skeletonOf(acts));
}

/** The acts of a shape label, with every value `null`; absent for the unknown shape. */
export function actsOfShapeLabel(label: string): Act[] | undefined {
  return label === UNKNOWN ? undefined : parseActs(label);
}
