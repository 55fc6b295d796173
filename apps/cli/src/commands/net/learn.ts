import { learnNetwork, writerFor } from "@turnwise/bayesnet";
import { atPlace } from "@turnwise/core-types";
import { readTable, typedTable } from "@turnwise/corpus/node";
import { checkOutput, writeOutput } from "../../io/output.ts";
import { counted, tell } from "../../io/terminal.ts";
import type { LearnOptions } from "./command.ts";

export async function run(path: string, { out, maxParents, encoding }: LearnOptions): Promise<void> {
  const format = writerFor(out);
  await checkOutput(out, [path]);
  const { columns, rows } = typedTable(await readTable(path, { encoding }));
  const isWeighted = rows.some(({ weight }) => weight !== undefined);
  const network = atPlace(path, () =>
    learnNetwork(
      rows.map(({ values }) => values),
      {
        columns: columns.map(({ name }) => name),
        weights: isWeighted ? rows.map(({ weight = 1 }) => weight) : undefined,
        maxParents,
      },
    ),
  );
  await writeOutput(out, [format(network)]);
  const arcs = network.variables.flatMap(({ parents }) => parents).length;
  tell(
    `Wrote ${out}: ${counted(columns.length, "variable")} and ${counted(arcs, "arc")}, from ${counted(rows.length, "row")}.`,
  );
}
