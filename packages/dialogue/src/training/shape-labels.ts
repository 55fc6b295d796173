import { type Act, formatActs, parseActs, shapeOf, skeletonOf, UNKNOWN } from "@turnwise/core-types";

/** A class label for a turn's shape. Unlike the shape itself it reads back, whatever the names spell. */
export function shapeLabelOf(acts: readonly Act[] | undefined): string {
  return acts === undefined ? UNKNOWN : formatActs(skeletonOf(acts));
}

/** The acts of a shape label, with every value `null`; absent for the unknown shape. */
export function actsOfShapeLabel(label: string): Act[] | undefined {
  return label === UNKNOWN ? undefined : parseActs(label);
}

/** Gives the shapes of a model's labels, and parses each label once. */
export function shapeReader(): (label: string) => string {
  const shapes = new Map<string, string>();
  return (label) => {
    if (!shapes.has(label)) shapes.set(label, shapeOf(actsOfShapeLabel(label)));
    return shapes.get(label)!;
  };
}
