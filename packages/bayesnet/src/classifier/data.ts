import { labelsSchema } from "@turnwise/numerics";
import * as z from "zod";
import { binNames } from "../learning/binning.ts";
import type { Coding } from "../learning/discretise.ts";
import type { Family } from "../learning/parameters.ts";

/** Counts, not probabilities: most of a large table is the pseudo-count alone. */
export interface BayesnetData {
  /** The class, then the features. */
  readonly families: readonly Family[];
  /** One for each feature. */
  readonly codings: readonly Coding[];
  readonly pseudoCount: number;
}

function ascends(values: readonly number[]): boolean {
  return values.every((value, index) => index === 0 || values[index - 1]! < value);
}

const indices = z.array(z.int().min(0));

const familySchema = z
  .object({
    name: z.string(),
    states: z.array(z.string()).min(1),
    parents: indices,
    entries: indices,
    counts: z.array(z.number().min(0)),
  })
  .refine(({ entries, counts }) => entries.length === counts.length, "must have a count for each entry");

const codingSchema = z.discriminatedUnion("kind", [
  z.object({ kind: z.enum(["category", "flag"]) }),
  z.object({ kind: z.literal("amount"), cuts: z.array(z.number()).refine(ascends, "must ascend") }),
]);

export const dataSchema: z.ZodType<BayesnetData> = z
  .object({ families: z.array(familySchema), codings: z.array(codingSchema), pseudoCount: z.number().min(0) })
  .refine(
    ({ families }) => labelsSchema.safeParse(families[0]?.states).success,
    "must begin with sorted labels",
  )
  .refine(
    ({ families }) => families.every(({ parents }, child) => ascends([...parents, child])),
    "must list each variable's parents in order, and before it",
  )
  .refine(
    ({ families, codings }) =>
      codings.length === families.length - 1 &&
      codings.every(
        (coding, index) =>
          coding.kind !== "amount" || binNames(coding.cuts).length === families[index + 1]!.states.length,
      ),
    "must have a coding for each feature, and a state for each bin",
  );
