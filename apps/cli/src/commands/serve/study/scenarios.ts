import { atPlace, InputError } from "@turnwise/core-types";
import { goalSchema, readJsonLines } from "@turnwise/corpus/node";
import { drawScenario, type Model, type Scenario } from "@turnwise/dialogue";
import { checked, type Random } from "@turnwise/numerics";
import * as z from "zod";

/** The scenario of an arm's dialogue number `index`. Every arm goes through the same ones. */
export type Scenarios = (index: number) => Scenario;

const scenarioSchema = z
  .strictObject({ id: z.unknown().optional(), text: z.string().optional(), goal: goalSchema.optional() })
  .transform(({ text, goal }) => ({ text: text?.trim() || undefined, goal }))
  .refine(
    ({ text, goal }) =>
      text !== undefined || Object.keys({ ...goal?.constraints, ...goal?.requests }).length > 0,
    'expected "text", or a "goal" with "constraints" or "requests"',
  );

export async function readScenarios(path: string): Promise<Scenarios> {
  const scenarios: Scenario[] = [];
  for await (const { value, place } of readJsonLines(path)) {
    scenarios.push(atPlace(place, () => checked(scenarioSchema, value)));
  }
  if (scenarios.length === 0) throw new InputError(`${path}: found no scenarios`);
  return (index) => scenarios[index % scenarios.length]!;
}

export function drawnScenarios(model: Model, random: Random): Scenarios {
  if (!model.has("habits"))
    throw new InputError("the model has no callers' goals to draw from; give --scenarios");
  return (index) => drawScenario(model, random.fork(index));
}
