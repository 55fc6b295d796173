import type { Network } from "../network/network.ts";
import { rowsOf } from "../network/table.ts";
import { spell } from "./spelling.ts";

/** Readers trim and merge spaces, and XML cannot hold control characters. */
function isReadable(name: string): boolean {
  return name !== "" && !/^ | $| {2}|[^\S ]|[\p{Cc}\p{Cs}\ufffd-\uffff]/u.test(name);
}

function elements(tag: string, texts: readonly string[]): string {
  const escaped = texts.map((text) =>
    text.replaceAll("&", "&amp;").replaceAll("<", "&lt;").replaceAll(">", "&gt;"),
  );
  return escaped.map((text) => `  <${tag}>${text}</${tag}>\n`).join("");
}

/** The network as XMLBIF 0.3. */
export function formatXmlBif(network: Network): string {
  const header = spell([{ name: network.name, states: [] }], isReadable)[0]!;
  const spelled = spell(network.variables, isReadable);
  const declarations = spelled.map(
    ({ name, states, properties }) =>
      `<VARIABLE TYPE="nature">\n${elements("NAME", [name])}${elements("OUTCOME", states)}` +
      `${elements("PROPERTY", properties)}</VARIABLE>\n`,
  );
  const tables = network.variables.map(({ states, parents, table }, index) => {
    const given = parents.map((parent) => spelled[parent]!.name);
    const rows = rowsOf(table, states.length).map((row) => `    ${row.join(" ")}\n`);
    return (
      `<DEFINITION>\n${elements("FOR", [spelled[index]!.name])}${elements("GIVEN", given)}` +
      `  <TABLE>\n${rows.join("")}  </TABLE>\n</DEFINITION>\n`
    );
  });
  return [
    '<?xml version="1.0" encoding="UTF-8"?>\n<BIF VERSION="0.3">\n<NETWORK>\n',
    elements("NAME", [header.name]),
    elements("PROPERTY", header.properties),
    ...declarations,
    ...tables,
    "</NETWORK>\n</BIF>\n",
  ].join("");
}
