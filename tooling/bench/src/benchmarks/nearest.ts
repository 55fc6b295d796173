import { Random } from "@turnwise/numerics";
import type { Benchmark, Verdict } from "../harness/benchmark.ts";
import { node } from "../harness/programs.ts";
import { labelSearch } from "../inputs/node-labels.ts";
import { corpusNamed } from "../inputs/shared-data.ts";

/** For each query, the index of the first label at the least distance. */
export type Nodes = readonly number[];

const SIZES = [
  { labels: 15_000, queries: 100 },
  { labels: 150_000, queries: 30 },
];

function judge(answer: Nodes, ours: Nodes): Verdict {
  const same = ours.filter((index, query) => index === answer[query]).length;
  return { agrees: same === ours.length, detail: `same node for ${same} of ${ours.length}` };
}

export const nearest: Benchmark<Nodes> = {
  title: "Nearest node by edit distance, for each query",
  patience: { least: 2, most: 20 },
  async *races(wanted) {
    for (const corpus of ["Let's Go", "DSTC2"] as const) {
      for (const size of SIZES) {
        const name = `${size.labels} nodes of ${corpus}`;
        if (!wanted(name)) continue;
        const search = labelSearch((await corpusNamed(corpus)).dialogues, size, Random.fromSeed(name));
        const program = node("turnwise-nearest");
        yield {
          name,
          input: JSON.stringify(search),
          units: search.queries.length,
          target: 20,
          turnwise: { name: "Turnwise", program },
          handicapped: { name: "Turnwise, building the index too", program, setting: "build" },
          peers: ["fastest-levenshtein", "leven"].map((name) => ({
            name,
            program: node("scan"),
            setting: name,
          })),
          judge,
        };
      }
    }
  },
};
