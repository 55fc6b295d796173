import { shapeOf, type Turn } from "@turnwise/core-types";
import { entryOf, LEAST_SHAPE_PROBABILITY } from "@turnwise/dialogue";

/** The surprise, in bits, of the real reply's shape under a forecast. */
export function replyCost(turn: Turn, shapes: Readonly<Record<string, number>>): number {
  return -Math.log2(Math.max(LEAST_SHAPE_PROBABILITY, entryOf(shapes, shapeOf(turn.acts)) ?? 0));
}
