import { datasetOf, learnFromDataset } from "@turnwise/bayesnet";
import { MOST_PARENTS, type Structure } from "../benchmarks/k2.ts";
import { inputText, serve, setting } from "./serve.ts";

const [columns, ...lines] = inputText()
  .trim()
  .split("\n")
  .map((line) => line.split(","));
const rows = lines.map((line) => Object.fromEntries(line.map((state, at) => [columns![at]!, state])));
// The peers number their rows as they read the file, which is off the clock.
const dataset = setting === "rows" ? undefined : datasetOf(rows, { columns });

await serve({
  run: () => learnFromDataset(dataset ?? datasetOf(rows, { columns }), { maxParents: MOST_PARENTS }),
  answer: ({ variables }): Structure => variables.map(({ parents }) => parents),
});
