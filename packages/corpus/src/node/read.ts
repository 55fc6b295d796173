import type { Corpus, DatabaseRow, Dialogue } from "@turnwise/core-types";
import { corpusOf, dialoguesOf } from "../corpus-reader.ts";
import { databaseOf } from "../database.ts";
import type { CorpusOptions } from "../dialogue-finder.ts";
import { withOnlyFile } from "../files/source-file.ts";
import { type TextOptions, textOf } from "../files/text.ts";
import { type JsonRecord, jsonRecords } from "../json/json-records.ts";
import type { Table } from "../tables/table.ts";
import { type TableOptions, tableOf } from "../tables/table-reader.ts";
import { sourceAt } from "./disk-files.ts";

/** Reads a corpus from a file, a folder or an archive, just as it was downloaded. */
export function readCorpus(path: string, options: CorpusOptions = {}): Promise<Corpus> {
  return corpusOf(sourceAt(path), options);
}

/** A corpus's dialogues one by one. A native corpus of any size takes the same memory. */
export function streamDialogues(path: string, options: CorpusOptions = {}): AsyncIterable<Dialogue> {
  return dialoguesOf(sourceAt(path), options);
}

/** The rows that a system searches, from JSON or CSV. */
export function readDatabase(path: string, options: TextOptions = {}): Promise<DatabaseRow[]> {
  return withOnlyFile(sourceAt(path), (file) => databaseOf(file, options));
}

/** A classification table: CSV, TSV, ARFF or LIBSVM. */
export function readTable(path: string, options: TableOptions = {}): Promise<Table> {
  return withOnlyFile(sourceAt(path), (file) => tableOf(file, options));
}

/** The text of one file, which may be packed. */
export function readText(path: string, options: TextOptions = {}): Promise<string> {
  return withOnlyFile(sourceAt(path), (file) => textOf(file, options));
}

/**
 * The values of a JSON Lines file or a JSON array, each with its place.
 *
 * @example for await (const { value, place } of readJsonLines(path)) atPlace(place, () => checked(schema, value));
 */
export async function* readJsonLines(path: string, options: TextOptions = {}): AsyncIterable<JsonRecord> {
  for await (const file of sourceAt(path).files) yield* jsonRecords(file, options);
}
