import { Environment } from "@turnwise/dialogue";
import { checked } from "@turnwise/numerics";
import * as z from "zod";
import { callOptionsOf } from "../../io/call-options.ts";
import { loadModel } from "../../io/input.ts";
import { answerLines } from "../../io/json-lines.ts";
import type { EnvOptions } from "./command.ts";

const commandSchema = z.object({ command: z.enum(["spaces", "reset", "step"]) });
const resetSchema = z.object({ seed: z.number().nullish() });
const stepSchema = z.object({ action: z.number() });

function answer(environment: Environment, request: unknown): object {
  switch (checked(commandSchema, request).command) {
    case "spaces":
      return { actionNames: environment.actionNames, observationNames: environment.observationNames };
    case "reset":
      return environment.reset(checked(resetSchema, request).seed ?? undefined);
    case "step":
      return environment.step(checked(stepSchema, request).action);
  }
}

export async function run(path: string, options: EnvOptions): Promise<void> {
  const model = await loadModel(path, options.database);
  const environment = new Environment(model, { ...callOptionsOf(options), seed: options.seed });
  await answerLines((request) => answer(environment, request));
}
