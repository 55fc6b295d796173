import { NearestIndex } from "@turnwise/ipr-graph";
import type { Nodes } from "../benchmarks/nearest.ts";
import type { LabelSearch } from "../inputs/node-labels.ts";
import { inputText, serve, setting } from "./serve.ts";

const { labels, queries }: LabelSearch = JSON.parse(inputText());

await serve({
  setUp: () => (setting === "build" ? undefined : new NearestIndex(labels)),
  run: (index = new NearestIndex(labels)) => queries.map((query) => index.nearest(query)!),
  answer: (matches): Nodes => matches.map(({ index }) => index),
});
