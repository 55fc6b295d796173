import type { Network } from "../network/network.ts";

/** Graphviz reads backslash escapes and HTML entities inside quotes. */
function quoted(text: string): string {
  const escaped = text.replace(/["\\]/g, "\\$&").replaceAll("&", "&amp;");
  return `"${escaped.replace(/\p{Cc}/gu, " ")}"`;
}

/** The network's graph in Graphviz's DOT language. */
export function formatGraphviz({ name, variables }: Network): string {
  const nodes = variables.map((variable, index) => `  n${index} [label=${quoted(variable.name)}];\n`);
  const edges = variables.flatMap(({ parents }, child) =>
    parents.map((parent) => `  n${parent} -> n${child};\n`),
  );
  return `digraph ${quoted(name)} {\n  node [shape=box, style=rounded];\n${nodes.join("")}${edges.join("")}}\n`;
}
