import { InputError } from "@turnwise/core-types";
import { shown } from "@turnwise/numerics";
import { DOMParser, type Element } from "@xmldom/xmldom";
import { type Network, UNNAMED } from "../network/network.ts";
import {
  addNumber,
  type DraftEntry,
  type DraftTable,
  type DraftVariable,
  type Numbers,
  networkOf,
} from "./draft.ts";

function rootOf(text: string): Element {
  // JavaBayes writes `<?XML VERSION="1.0"?>`, which is not XML. The declaration says nothing that we need.
  const body = text.replace(/^\s*<\?xml[^>]*>/i, (declaration) => declaration.replace(/[^\r\n]/g, ""));
  let fault: InputError | undefined;
  const parser = new DOMParser({
    onError(level, message, { locator }) {
      if (level === "warning") return;
      fault ??= new InputError(`line ${locator.lineNumber || 1}: not well-formed XML: ${shown(message)}`);
      throw fault;
    },
  });
  try {
    return parser.parseFromString(body, "text/xml").documentElement!;
  } catch (error) {
    // The parser wraps what its handler throws in an error of its own.
    throw fault ?? error;
  }
}

function isTag(element: Element, ...tags: string[]): boolean {
  return tags.includes(element.tagName.toUpperCase());
}

function childrenOf(parent: Element, ...tags: string[]): Element[] {
  return [...parent.childNodes].filter(
    (node): node is Element => node.nodeType === node.ELEMENT_NODE && isTag(node as Element, ...tags),
  );
}

function onlyChildOf(parent: Element, tag: string): Element {
  const children = childrenOf(parent, tag);
  if (children.length === 1) return children[0]!;
  throw new InputError(
    `line ${parent.lineNumber}: <${parent.tagName}> needs one <${tag}>, got ${children.length}`,
  );
}

function textOf(element: Element): string {
  return element.textContent!.trim();
}

function textsOf(parent: Element, ...tags: string[]): string[] {
  return childrenOf(parent, ...tags).map(textOf);
}

function readVariable(element: Element): DraftVariable {
  const line = element.lineNumber!;
  const name = textOf(onlyChildOf(element, "NAME"));
  const type = element.getAttribute("TYPE") ?? textsOf(element, "TYPE")[0] ?? "nature";
  if (!/^(?:nature|chance|discrete)$/i.test(type)) {
    throw new InputError(
      `line ${line}: variable ${shown(name)}: its type must be "nature", got ${shown(type)}`,
    );
  }
  return {
    line,
    name,
    states: textsOf(element, "OUTCOME", "VALUE"),
    properties: textsOf(element, "PROPERTY"),
  };
}

function readNumbers(table: Element): Numbers {
  const numbers: Numbers = { line: table.lineNumber!, values: [], lines: [] };
  for (const node of table.childNodes) {
    if (node.nodeType === node.COMMENT_NODE) continue;
    node.textContent!.split("\n").forEach((row, offset) => {
      for (const word of row.match(/[^\s,]+/g) ?? []) addNumber(numbers, word, node.lineNumber! + offset);
    });
  }
  return numbers;
}

function readTable(element: Element): DraftTable {
  const flat = isTag(element, "DEFINITION") ? "childFastest" : "childSlowest";
  const entries = childrenOf(element, "TABLE", "DEFAULT", "ENTRY").map((entry): DraftEntry => {
    if (isTag(entry, "TABLE")) return { kind: flat, numbers: readNumbers(entry) };
    const numbers = readNumbers(onlyChildOf(entry, "TABLE"));
    if (isTag(entry, "DEFAULT")) return { kind: "default", numbers };
    return { kind: "row", labels: textsOf(entry, "VALUE"), numbers };
  });
  const child = textOf(onlyChildOf(element, "FOR"));
  return { line: element.lineNumber!, child, parents: textsOf(element, "GIVEN"), entries };
}

/** Reads XMLBIF 0.3 and the older XML of JavaBayes. It follows no link and expands no entity of the file's own. */
export function parseXmlBif(text: string): Network {
  const network = onlyChildOf(rootOf(text), "NETWORK");
  return networkOf({
    header: {
      name: textsOf(network, "NAME")[0] ?? UNNAMED,
      states: [],
      properties: textsOf(network, "PROPERTY"),
    },
    variables: childrenOf(network, "VARIABLE").map(readVariable),
    tables: childrenOf(network, "DEFINITION", "PROBABILITY").map(readTable),
  });
}
