import type { DatabaseRow, Dialogue } from "@turnwise/core-types";
import type { Domain } from "../domain/domain.ts";
import { inferDomain } from "../domain/infer.ts";
import { type Hearing, hearingOf } from "../tracker/seats.ts";
import { Privacy, type PrivacyOptions } from "./privacy.ts";

/** What every part of a model shares, and keeps after training. */
export interface Setting {
  readonly domain: Domain;
  readonly hearing: Hearing;
  readonly database?: readonly DatabaseRow[];
}

export interface TrainingSet extends Setting {
  readonly dialogues: readonly Dialogue[];
  readonly privacy: Privacy;
}

export interface TrainingSetOptions extends PrivacyOptions {
  /** Facts to lay over the domain that the names suggest. */
  readonly domain?: Partial<Domain>;
}

export function trainingSetOf(dialogues: readonly Dialogue[], options: TrainingSetOptions = {}): TrainingSet {
  return {
    dialogues,
    domain: inferDomain(dialogues, options.domain),
    hearing: hearingOf(dialogues),
    database: options.database,
    privacy: new Privacy(dialogues, options),
  };
}

/** Some of a set's dialogues, such as a fold, in the same setting. */
export function subsetOf(set: TrainingSet, dialogues: readonly Dialogue[]): TrainingSet {
  const keepRare = set.privacy.fewestDialogues === 1;
  return { ...set, dialogues, privacy: new Privacy(dialogues, { database: set.database, keepRare }) };
}
