import * as z from "zod";
import { argMax } from "../log-space.ts";
import type { Classifier, Example, Features } from "./learner.ts";

export const labelsSchema: z.ZodType<readonly string[]> = z
  .array(z.string())
  .min(1)
  .refine((labels) => labels.every((label, index) => index === 0 || labels[index - 1]! < label), {
    error: "must be distinct and sorted",
  });

/** The distinct labels, sorted by code unit. */
export function labelsOf(examples: readonly Example[]): string[] {
  return [...new Set(examples.map(({ label }) => label))].sort();
}

/** The most probable label; of several that tie, the first. */
export function topLabel(classifier: Classifier, features: Features): { label: string; probability: number } {
  const probabilities = classifier.probabilities(features);
  const best = argMax(probabilities);
  return { label: classifier.labels[best]!, probability: probabilities[best]! };
}
