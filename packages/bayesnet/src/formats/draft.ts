import { atPlace, InputError } from "@turnwise/core-types";
import { shown } from "@turnwise/numerics";
import { listed, Network, positionsOf, unknownName } from "../network/network.ts";
import { checkTableSize, normaliseRow, statesAt } from "../network/table.ts";
import { restore, type Spelled } from "./spelling.ts";

// A network as a file gives it, in either format: by name, in any order, and with the line of everything.

export interface DraftVariable extends Spelled {
  readonly line: number;
}

export interface Numbers {
  readonly line: number;
  readonly values: number[];
  /** The line of each value. */
  readonly lines: number[];
}

export type DraftEntry =
  | { readonly kind: "childFastest" | "childSlowest" | "default"; readonly numbers: Numbers }
  | { readonly kind: "row"; readonly labels: readonly string[]; readonly numbers: Numbers };

export interface DraftTable {
  readonly line: number;
  readonly child: string;
  readonly parents: readonly string[];
  readonly entries: readonly DraftEntry[];
}

export interface Draft {
  readonly header: Spelled;
  readonly variables: readonly DraftVariable[];
  readonly tables: readonly DraftTable[];
}

const DECIMAL = /^[+-]?(?:\d+(?:\.\d*)?|\.\d+)(?:e[+-]?\d+)?$/i;

export function addNumber(numbers: Numbers, text: string, line: number): void {
  if (!DECIMAL.test(text)) throw new InputError(`line ${line}: expected a probability, got ${shown(text)}`);
  numbers.values.push(Number(text));
  numbers.lines.push(line);
}

function placeOf(line: number, variable: string): string {
  return `line ${line}: variable ${shown(variable)}`;
}

/** A labelled row overrides a flat table, and either overrides the default. */
const PRECEDENCE = { default: 0, childFastest: 1, childSlowest: 1, row: 2 };

function tableOf(
  { line, child, entries }: DraftTable,
  width: number,
  parents: DraftVariable[],
): Float64Array {
  const sizes = parents.map(({ states }) => states.length);
  const positions = parents.map(({ states }) => positionsOf(states, "state"));
  const rowCount = sizes.reduce((count, size) => count * size, 1);
  const table = new Float64Array(rowCount * width);
  const filled = new Uint8Array(rowCount);

  function rowOf(labels: readonly string[]): number {
    if (labels.length !== parents.length) {
      throw new InputError(
        `a row needs a state for each of ${parents.length} parents, got ${listed(labels)}`,
      );
    }
    return labels.reduce((row, label, at) => {
      const { name, states } = parents[at]!;
      const state = positions[at]!.get(label);
      if (state !== undefined) return row * states.length + state;
      throw new InputError(`parent ${shown(name)}: ${unknownName("state", label, states).message}`);
    }, 0);
  }

  function setRow(row: number, { values, lines }: Numbers, first: number, step: number): void {
    for (let state = 0; state < width; state++) table[row * width + state] = values[first + state * step]!;
    atPlace(placeOf(lines[first]!, child), () => normaliseRow(table, row * width, width));
    filled[row] = 1;
  }

  const seen = new Set<number | string>();
  for (const entry of entries.toSorted((a, b) => PRECEDENCE[a.kind] - PRECEDENCE[b.kind])) {
    const { kind, numbers } = entry;
    const place = placeOf(numbers.line, child);
    const key = entry.kind === "row" ? atPlace(place, () => rowOf(entry.labels)) : kind;
    const needed = kind === "row" || kind === "default" ? width : table.length;
    if (seen.has(key)) throw new InputError(`${place}: these probabilities were given before`);
    seen.add(key);
    if (numbers.values.length !== needed) {
      throw new InputError(`${place}: expected ${needed} probabilities, got ${numbers.values.length}`);
    }
    if (typeof key === "number") setRow(key, numbers, 0, 1);
    else if (kind === "default") {
      setRow(0, numbers, 0, 1);
      for (let done = width; done < table.length; done *= 2) table.copyWithin(done, 0, done);
      filled.fill(1);
    } else {
      const [rowStep, stateStep] = kind === "childFastest" ? [width, 1] : [1, rowCount];
      for (let row = 0; row < rowCount; row++) setRow(row, numbers, row * rowStep, stateStep);
    }
  }

  const gap = filled.indexOf(0);
  if (gap < 0) return table;
  const labels = statesAt(gap, [...parents.keys()], sizes).map((state, at) => parents[at]!.states[state]!);
  const forRow = labels.length > 0 ? ` for (${listed(labels)})` : "";
  throw new InputError(`${placeOf(line, child)}: has no probabilities${forRow}`);
}

function byName<Item extends { line: number }>(
  items: readonly Item[],
  nameOf: (item: Item) => string,
  fault: string,
): Map<string, Item> {
  const found = new Map<string, Item>();
  for (const item of items) {
    const first = found.get(nameOf(item));
    if (first) throw new InputError(`${placeOf(item.line, nameOf(item))}: ${fault} on line ${first.line}`);
    found.set(nameOf(item), item);
  }
  return found;
}

export function networkOf(draft: Draft): Network {
  const variables = byName(draft.variables, ({ name }) => name, "is already declared");
  const tables = byName(draft.tables, ({ child }) => child, "already has a table");
  const restored = new Map(
    draft.variables.map((variable) =>
      atPlace(placeOf(variable.line, variable.name), () => {
        if (positionsOf(variable.states, "state").size === 0) throw new InputError("declares no states");
        if (!tables.has(variable.name)) throw new InputError("has no table of probabilities");
        return [variable.name, restore(variable)];
      }),
    ),
  );
  let entries = 0;
  for (const { line, child, parents } of draft.tables) {
    atPlace(`line ${line}`, () => {
      const size = [child, ...parents].reduce((count, name) => {
        if (!variables.has(name)) throw unknownName("variable", name, variables.keys());
        return count * variables.get(name)!.states.length;
      }, 1);
      entries = checkTableSize(entries + size);
    });
  }
  const definitions = draft.variables.map(({ name, states }) => {
    const table = tables.get(name)!;
    const parents = table.parents.map((parent) => variables.get(parent)!);
    return {
      ...restored.get(name)!,
      parents: table.parents.map((parent) => restored.get(parent)!.name),
      table: tableOf(table, states.length, parents),
      place: `line ${table.line}`,
    };
  });
  return new Network(definitions, restore(draft.header).name);
}
