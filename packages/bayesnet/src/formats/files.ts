import { atPlace, InputError } from "@turnwise/core-types";
import type { Network } from "../network/network.ts";
import { parseBif } from "./bif-reader.ts";
import { formatBif } from "./bif-writer.ts";
import { formatGraphviz } from "./graphviz.ts";
import { parseXmlBif } from "./xmlbif-reader.ts";
import { formatXmlBif } from "./xmlbif-writer.ts";

const WRITERS = new Map([
  [".bif", formatBif],
  [".xml", formatXmlBif],
  [".xmlbif", formatXmlBif],
  [".bifxml", formatXmlBif],
  [".dot", formatGraphviz],
  [".gv", formatGraphviz],
]);

/** Reads BIF or XMLBIF. The text says which, since either is found under `.bif`. Errors begin with the file's name. */
export function parseNetwork(text: string, fileName: string): Network {
  return atPlace(fileName, () => (/^\s*</.test(text) ? parseXmlBif(text) : parseBif(text)));
}

/** The writer that a file's extension calls for. */
export function writerFor(fileName: string): (network: Network) => string {
  const writer = WRITERS.get(fileName.slice(fileName.lastIndexOf(".")).toLowerCase());
  if (writer !== undefined) return writer;
  throw new InputError(`${fileName}: a network's file must end in one of ${[...WRITERS.keys()].join(", ")}`);
}
