import type { Corpus } from "@turnwise/core-types";
import { type CorpusOptions, corpusOf } from "../corpus-reader.ts";
import { filesAt } from "./disk-files.ts";

export * from "../index.ts";

/** Reads a corpus from a file, a folder or an archive, just as it was downloaded. */
export function readCorpus(path: string, options: CorpusOptions = {}): Promise<Corpus> {
  return corpusOf(path, filesAt(path), options);
}
