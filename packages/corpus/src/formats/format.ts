import type { DatabaseRow, Dialogue, OfficialSplit } from "@turnwise/core-types";

export const FORMATS = ["native", "dstc1", "dstc2", "table", "sgd", "convlab", "rasa"] as const;

export type Format = (typeof FORMATS)[number];

export type Part = keyof OfficialSplit;

/** A dialogue as a format's reader hands it over. */
export interface Found {
  readonly dialogue: Dialogue;
  /** Where it starts, as a message gives it. */
  readonly place: string;
  readonly part?: Part;
  readonly database?: readonly DatabaseRow[];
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
