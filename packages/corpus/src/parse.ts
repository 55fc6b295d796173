import type { Corpus, DatabaseRow } from "@turnwise/core-types";
import { corpusOf } from "./corpus-reader.ts";
import { databaseOf } from "./database.ts";
import type { CorpusOptions } from "./dialogue-finder.ts";
import { type NamedBytes, sourceOf } from "./files/named-bytes.ts";
import { withOnlyFile } from "./files/source-file.ts";
import type { TextOptions } from "./files/text.ts";

import type { Table } from "./tables/table.ts";
import { type TableOptions, tableOf } from "./tables/table-reader.ts";

/** Reads a corpus from files in memory: one file or archive, or the files of a folder with their paths. */
export function parseCorpus(files: readonly NamedBytes[], options: CorpusOptions = {}): Promise<Corpus> {
  return corpusOf(sourceOf(files), options);
}

export function parseTable(file: NamedBytes, options: TableOptions = {}): Promise<Table> {
  return withOnlyFile(sourceOf([file]), (only) => tableOf(only, options));
}

export function parseDatabase(file: NamedBytes, options: TextOptions = {}): Promise<DatabaseRow[]> {
  return withOnlyFile(sourceOf([file]), (only) => databaseOf(only, options));
}
