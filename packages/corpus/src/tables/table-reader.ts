import { InputError } from "@turnwise/core-types";
import { shown } from "@turnwise/numerics";
import { extensionOf, type SourceFile } from "../files/source-file.ts";
import { type TextOptions, textOf } from "../files/text.ts";
import { parseArff } from "./arff.ts";
import { parseCsvTable } from "./csv.ts";
import { parseLibsvm } from "./libsvm.ts";
import type { Table, TableFormat } from "./table.ts";

const PARSERS: Readonly<Record<TableFormat, (text: string, name: string) => Table>> = {
  csv: parseCsvTable,
  arff: parseArff,
  libsvm: parseLibsvm,
};

export const TABLE_FORMATS = Object.keys(PARSERS) as readonly TableFormat[];

export interface TableOptions extends TextOptions {
  /** By default it follows from the extension, or else from the first lines. `csv` covers TSV. */
  readonly format?: TableFormat;
}

/** LIBSVM's files usually have no extension. */
function formatOf(text: string, name: string): TableFormat {
  const extension = extensionOf(name).replace("tsv", "csv");
  const head = text.slice(0, 2 ** 16);
  if (Object.hasOwn(PARSERS, extension)) return extension as TableFormat;
  if (/^[ \t]*@(relation|attribute)\s/im.test(head)) return "arff";
  return /^[ \t]*([^\s,;]+[ \t]+)?(qid|\d+):[^\s,;:]+([ \t]+\d+:|[ \t]*$)/m.test(head) ? "libsvm" : "csv";
}

export async function tableOf(file: SourceFile, options: TableOptions): Promise<Table> {
  if (options.format !== undefined && !TABLE_FORMATS.includes(options.format)) {
    throw new InputError(
      `--format: expected one of ${TABLE_FORMATS.join(", ")}, got ${shown(options.format)}`,
    );
  }
  const text = await textOf(file, options);
  const table = PARSERS[options.format ?? formatOf(text, file.name)](text, file.name);
  const names = new Set<string>();
  for (const { name } of table.columns) {
    if (names.has(name))
      throw new InputError(`${file.name}: two columns are named ${shown(name)}. Rename one`);
    names.add(name);
  }
  if (table.rows.length === 0) throw new InputError(`${file.name}: the table has no rows`);
  return table;
}
