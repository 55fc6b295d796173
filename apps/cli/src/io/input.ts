import { readFile } from "node:fs/promises";
import { atPlace, type Corpus, InputError } from "@turnwise/core-types";
import {
  type CorpusOptions,
  type Format,
  parseJson,
  readCorpus,
  readDatabase,
  readText,
  TURN_COLUMNS,
} from "@turnwise/corpus/node";
import { decodeModel, Model, parseDomain, type TrainingSetOptions } from "@turnwise/dialogue";
import type { LearningOptions, ReadingOptions } from "../options.ts";
import { tell, withProgress } from "./terminal.ts";

function columnsOf(assignments: readonly string[]): CorpusOptions["columns"] {
  return Object.fromEntries(
    assignments.map((assignment) => {
      const [, role, header] = /^(.*?)=(.*)$/.exec(assignment) ?? [];
      if (TURN_COLUMNS.some((column) => column === role)) return [role, header];
      throw new InputError(
        `--column: expected ROLE=HEADER with one of ${TURN_COLUMNS.join(", ")}, got "${assignment}"`,
      );
    }),
  );
}

export function corpusOptionsOf(options: ReadingOptions): CorpusOptions {
  return {
    format: options.format as Format | undefined,
    encoding: options.encoding,
    columns: columnsOf(options.column ?? []),
    systemSpeakers: options.systemSpeaker,
    userSpeakers: options.userSpeaker,
    onSkip: (message) => tell(`Skipped ${message}`),
  };
}

export function loadCorpus(path: string, options: ReadingOptions): Promise<Corpus> {
  return withProgress(() => `Reading ${path}`, readCorpus(path, corpusOptionsOf(options)));
}

export async function loadTrainingOptions(options: LearningOptions): Promise<TrainingSetOptions> {
  const { domain, database, encoding, keepRare } = options;
  const domainJson = domain === undefined ? undefined : parseJson(await readText(domain), domain);
  return {
    domain: domain === undefined ? undefined : atPlace(domain, () => parseDomain(domainJson)),
    database: database === undefined ? undefined : await readDatabase(database, { encoding }),
    keepRare,
  };
}

export function readBytes(path: string): Promise<Uint8Array<ArrayBuffer>> {
  return readFile(path).catch(({ code, message }: NodeJS.ErrnoException) => {
    throw new InputError(`${path}: ${code === "ENOENT" ? "there is no such file" : message}`);
  });
}

/** Reads a model. A `database` file takes the place of the one that it was trained with. */
export async function loadModel(path: string, database?: string): Promise<Model> {
  const model = await decodeModel(await readBytes(path), path);
  if (model.data.synthetic) tell(`${path} learned from synthetic dialogues.`);
  return database === undefined
    ? model
    : new Model({ ...model.data, database: await readDatabase(database) });
}
