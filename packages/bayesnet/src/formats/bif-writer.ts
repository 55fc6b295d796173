import type { Network } from "../network/network.ts";
import { rowsOf, statesAt } from "../network/table.ts";
import { PADDING_PROPERTY, padded } from "./padding.ts";
import { type Spelled, spell } from "./spelling.ts";

const KEYWORD = /^(?:network|variable|probability|property|type|discrete|table|default)$/;
/** What pyAgrum, the strictest reader, takes for a name. After a digit, an "e" could begin an exponent. */
const IDENTIFIER = /^(?:\d*[a-df-z_]|e)[\w.-]*$/i;

function isReadable(name: string, isState: boolean): boolean {
  return (IDENTIFIER.test(name) && !KEYWORD.test(name)) || (isState && /^-?\d+$/.test(name));
}

function block(head: string, statements: readonly string[]): string {
  return `${head} {\n${statements.map((statement) => `  ${statement};\n`).join("")}}\n`;
}

function propertiesOf({ properties }: Spelled): string[] {
  return properties.map((property) => `property ${property}`);
}

/** The network as BIF with labelled rows, on whose order all readers agree. */
export function formatBif(original: Network): string {
  const network = padded(original);
  const header = spell([{ name: network.name, states: [] }], isReadable)[0]!;
  const spelled = spell(network.variables, isReadable);
  const declarations = spelled.map((variable, index) =>
    block(`variable ${variable.name}`, [
      `type discrete [ ${variable.states.length} ] { ${variable.states.join(", ")} }`,
      ...propertiesOf(variable),
      ...(original.sizes[index] === 1 ? [`property ${PADDING_PROPERTY}`] : []),
    ]),
  );
  const tables = network.variables.map(({ states, parents, table }, index) => {
    const { name } = spelled[index]!;
    if (parents.length === 0) return block(`probability ( ${name} )`, [`table ${table.join(", ")}`]);
    const rows = rowsOf(table, states.length).map((values, row) => {
      const labels = statesAt(row, parents, network.sizes).map(
        (state, at) => spelled[parents[at]!]!.states[state],
      );
      return `(${labels.join(", ")}) ${values.join(", ")}`;
    });
    return block(
      `probability ( ${name} | ${parents.map((parent) => spelled[parent]!.name).join(", ")} )`,
      rows,
    );
  });
  return [block(`network ${header.name}`, propertiesOf(header)), ...declarations, ...tables].join("");
}
