import { InputError } from "@turnwise/core-types";
import { shown } from "@turnwise/numerics";
import { plainNumber } from "./numbers.ts";
import type { Table } from "./table.ts";

interface Instance {
  readonly line: number;
  readonly label: string | null;
  readonly values: ReadonlyMap<number, string | null>;
}

function parseInstance(words: readonly string[], name: string, line: number): Instance {
  const fail = (cause: string): never => {
    throw new InputError(`${name}, line ${line}: ${cause}`);
  };
  const label = words[0]!.includes(":") ? null : words[0]!;
  if (label?.includes(",")) fail(`expected one label, got ${shown(label)}`);
  const values = new Map<number, string | null>();
  for (const word of words.slice(label === null ? 0 : 1)) {
    if (word.startsWith("qid:")) continue;
    const [, index, value] =
      /^(\d{1,10}):(.+)$/.exec(word) ?? fail(`expected INDEX:VALUE, got ${shown(word)}`);
    if (value !== "?" && plainNumber(value!) === undefined)
      fail(`feature ${index}: expected a number, got ${shown(value)}`);
    if (values.has(Number(index))) fail(`feature ${index} is given twice`);
    values.set(Number(index), value === "?" ? null : value!);
  }
  return { line, label, values };
}

/** Lines of `label index:value …`. The columns are the indices that occur, in order, and then `label`. */
export function parseLibsvm(text: string, name: string): Table {
  const instances = text.split(/\r\n?|\n/).flatMap((line, index) => {
    const words = line.split("#", 1)[0]!.trim();
    return words === "" ? [] : parseInstance(words.split(/\s+/), name, index + 1);
  });
  const seen = new Set<number>();
  for (const { values } of instances) for (const index of values.keys()) seen.add(index);
  const indices = [...seen].sort((a, b) => a - b);
  const columnOf = new Map(indices.map((index, column) => [index, column]));
  return {
    name,
    format: "libsvm",
    columns: [
      ...indices.map((index) => ({ name: String(index), type: "number" as const })),
      { name: "label", type: "category" },
    ],
    rows: instances.map(({ line, label, values }) => ({
      line,
      cells: [...values.values(), label],
      columns: [...[...values.keys()].map((index) => columnOf.get(index)!), indices.length],
    })),
  };
}
