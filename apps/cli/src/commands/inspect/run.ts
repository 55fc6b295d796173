import { InputError, type Speaker } from "@turnwise/core-types";
import {
  type Domain,
  inventoryOf,
  type TrainingSet,
  trainingSetOf,
  unlabelledAdvice,
} from "@turnwise/dialogue";
import { loadCorpus, loadTrainingOptions } from "../../io/input.ts";
import { checkOutput, writeOutput } from "../../io/output.ts";
import { print, tell } from "../../io/terminal.ts";
import type { InspectOptions } from "./command.ts";
import { describeCorpus, unplacedTypes } from "./describe.ts";

/** The domain in use, with `other` for each type that it could not place, so that every type is there to edit. */
function starterDomain({ domain, dialogues }: TrainingSet): Domain {
  const inventory = inventoryOf(dialogues);
  const unplaced = (speaker: Speaker): Record<string, "other"> =>
    Object.fromEntries(unplacedTypes(domain, inventory, speaker).map((type) => [type, "other"]));
  return {
    ...domain,
    systemRoles: { ...unplaced("system"), ...domain.systemRoles },
    userRoles: { ...unplaced("user"), ...domain.userRoles },
  };
}

async function writeJson(path: string, value: unknown): Promise<void> {
  await writeOutput(path, [`${JSON.stringify(value, undefined, 2)}\n`]);
  tell(`Wrote ${path}.`);
}

export async function run(path: string, options: InspectOptions): Promise<void> {
  const { writeDomain, writeDatabase } = options;
  for (const out of [writeDomain, writeDatabase]) await checkOutput(out, [path, options.database]);
  const corpus = await loadCorpus(path, options);
  const set = trainingSetOf(corpus.dialogues, await loadTrainingOptions(options));
  print(describeCorpus(corpus, set));
  const advice = unlabelledAdvice(set);
  if (advice !== undefined) print(`\n${advice}`);

  if (writeDomain !== undefined) await writeJson(writeDomain, starterDomain(set));
  if (writeDatabase === undefined) return;
  if (corpus.database === undefined) throw new InputError(`--write-database: ${path} shows no database rows`);
  await writeJson(writeDatabase, corpus.database);
}
