import type { DatabaseRow, Dialogue, OfficialSplit } from "@turnwise/core-types";
import { pathParts } from "../files/source-file.ts";

export const FORMATS = ["native", "dstc1", "dstc2", "table", "sgd", "convlab", "rasa"] as const;

export type Format = (typeof FORMATS)[number];

export type Part = keyof OfficialSplit;

/** A dialogue, with what its record says of the corpus as a whole. */
export interface Reading {
  readonly dialogue: Dialogue;
  readonly part?: Part;
  readonly database?: readonly DatabaseRow[];
}

export interface Found extends Reading {
  /** Where it starts, as a message gives it. */
  readonly place: string;
}

export type Skip = (message: string) => void;

const PART_NAMES: readonly (readonly [Part, RegExp])[] = [
  ["train", /^train(ing)?$/],
  ["dev", /^(dev|development|val|valid|validation)$/],
  ["test", /^test(ing)?$/],
];

/** The part that a name such as `dstc2_dev.flist` or `validation` speaks of, if it speaks of just one. */
export function partNamed(name: string): Part | undefined {
  const words = name.toLowerCase().split(/[^a-z]+/);
  const named = PART_NAMES.filter(([, pattern]) => words.some((word) => pattern.test(word)));
  return named.length === 1 ? named[0]![0] : undefined;
}

/** The part that a file belongs to, by its own name or else by the nearest folder that names one. */
export function partOfPath(path: string): Part | undefined {
  return pathParts(path)
    .map(partNamed)
    .findLast((part) => part !== undefined);
}
