import { InputError } from "@turnwise/core-types";
import { shown } from "@turnwise/numerics";
import { type Network, UNNAMED } from "../network/network.ts";
import { BifScanner } from "./bif-scanner.ts";
import {
  addNumber,
  type DraftEntry,
  type DraftTable,
  type DraftVariable,
  type Numbers,
  networkOf,
} from "./draft.ts";
import { unpadded } from "./padding.ts";
import type { Spelled } from "./spelling.ts";

/** Commas may be missing. Where they are there and give the count expected, a name may be several words. */
function readNames(scanner: BifScanner, expected?: number): string[] {
  const groups: string[][] = [];
  do {
    const words: string[] = [];
    while (scanner.atName()) words.push(scanner.take().text);
    if (words.length > 0) groups.push(words);
  } while (scanner.accept(","));
  return groups.length === expected ? groups.map((words) => words.join(" ")) : groups.flat();
}

function readName(scanner: BifScanner): string {
  if (!scanner.atName()) throw scanner.unexpected("a name");
  return readNames(scanner).join(" ");
}

/** Reads `{ … }`, passing all but properties to `readStatement`. Returns the properties. */
function readBlock(scanner: BifScanner, readStatement: () => void): string[] {
  const properties: string[] = [];
  scanner.expect("{");
  while (!scanner.accept("}")) {
    if (scanner.accept("property")) properties.push(scanner.takeProperty());
    else if (!scanner.accept(";")) readStatement();
  }
  return properties;
}

function readHeader(scanner: BifScanner): Spelled {
  const name = scanner.atName() ? readName(scanner) : UNNAMED;
  const properties = readBlock(scanner, () => {
    throw scanner.unexpected('"property" or "}"');
  });
  return { name, states: [], properties };
}

function readVariable(scanner: BifScanner): DraftVariable {
  const { line } = scanner.peek();
  const name = readName(scanner);
  let states: string[] = [];
  const properties = readBlock(scanner, () => {
    if (states.length > 0) throw scanner.unexpected('"property" or "}"');
    scanner.expect("type");
    scanner.expect("discrete");
    scanner.expect("[");
    if (!/^\d+$/.test(scanner.peek().text)) throw scanner.unexpected("the number of states");
    const count = scanner.take();
    scanner.expect("]");
    scanner.expect("{");
    states = readNames(scanner, Number(count.text));
    scanner.expect("}");
    if (states.length !== Number(count.text)) {
      throw new InputError(
        `line ${count.line}: variable ${shown(name)}: declares ${count.text} states and lists ${states.length}`,
      );
    }
  });
  return { line, name, states, properties };
}

function readNumbers(scanner: BifScanner): Numbers {
  const numbers: Numbers = { line: scanner.peek().line, values: [], lines: [] };
  while (scanner.atName()) {
    const { text, line } = scanner.take();
    addNumber(numbers, text, line);
    scanner.accept(",");
  }
  scanner.expect(";");
  return numbers;
}

function readEntry(scanner: BifScanner, parents: number): DraftEntry {
  if (scanner.accept("table")) return { kind: "childSlowest", numbers: readNumbers(scanner) };
  if (scanner.accept("default")) return { kind: "default", numbers: readNumbers(scanner) };
  if (!scanner.accept("(")) throw scanner.unexpected('a row, "table", "default", "property" or "}"');
  const labels = readNames(scanner, parents);
  scanner.expect(")");
  return { kind: "row", labels, numbers: readNumbers(scanner) };
}

function readTable(scanner: BifScanner): DraftTable {
  const { line } = scanner.peek();
  scanner.expect("(");
  if (!scanner.atName()) throw scanner.unexpected("a variable");
  const child = scanner.take().text;
  scanner.accept("|");
  const parents = readNames(scanner);
  scanner.expect(")");
  const entries: DraftEntry[] = [];
  readBlock(scanner, () => entries.push(readEntry(scanner, parents.length)));
  return { line, child, parents, entries };
}

/** Reads the Bayesian Interchange Format, as bnlearn, pgmpy, aGrUM and JavaBayes write it. */
export function parseBif(text: string): Network {
  const scanner = new BifScanner(text);
  let header: Spelled | undefined;
  const variables: DraftVariable[] = [];
  const tables: DraftTable[] = [];
  while (scanner.peek().kind !== "end") {
    if (scanner.accept("variable")) variables.push(readVariable(scanner));
    else if (scanner.accept("probability")) tables.push(readTable(scanner));
    else if (scanner.accept("property")) scanner.takeProperty();
    else if (header === undefined && scanner.accept("network")) header = readHeader(scanner);
    else if (!scanner.accept(";")) throw scanner.unexpected('"variable" or "probability"');
  }
  header ??= { name: UNNAMED, states: [], properties: [] };
  return unpadded(
    networkOf({ header, variables, tables }),
    variables.map(({ properties }) => properties),
  );
}
