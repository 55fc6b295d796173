import { sample } from "@turnwise/bayesnet";
import { Random } from "@turnwise/numerics";
import { gammaln, sum } from "simple-statistics";
import type { Benchmark, Verdict } from "../harness/benchmark.ts";
import { node, python, weka } from "../harness/programs.ts";
import { networkNamed } from "../inputs/shared-data.ts";

/** Each column's parents, as column numbers. */
export type Structure = readonly (readonly number[])[];

type Rows = readonly (readonly number[])[];

const ROWS = 20_000;
export const MOST_PARENTS = 3;
/** Programs break ties in their own ways, and pyAgrum may also drop a parent that it took. */
const LARGEST_GAP = 1e-3;

/** Cooper and Herskovits's score, counted here so that no contender marks its own work. */
function familyScore(rows: Rows, child: number, parents: readonly number[]): number {
  const states = new Set(rows.map((row) => row[child])).size;
  const groups = new Map<string, number[]>();
  for (const row of rows) {
    const key = parents.map((parent) => row[parent]).join();
    if (!groups.has(key)) groups.set(key, []);
    const counts = groups.get(key)!;
    counts[row[child]!] = (counts[row[child]!] ?? 0) + 1;
  }
  let score = 0;
  for (const counts of groups.values()) {
    const seen = Object.values(counts);
    score += gammaln(states) - gammaln(sum(seen) + states) + sum(seen.map((count) => gammaln(count + 1)));
  }
  return score;
}

function judge(rows: Rows, answer: Structure, ours: Structure): Verdict {
  const differing = [...ours.keys()].filter((child) => String(answer[child]) !== String(ours[child]));
  if (differing.length === 0) return { agrees: true, detail: "same graph" };
  const scoreOf = (structure: Structure, children: readonly number[]): number =>
    sum(children.map((child) => familyScore(rows, child, structure[child]!)));
  const gap = (scoreOf(answer, differing) - scoreOf(ours, differing)) / -scoreOf(ours, [...ours.keys()]);
  const change = `${Math.abs(100 * gap).toPrecision(1)}% ${gap > 0 ? "higher" : "lower"}`;
  return { agrees: Math.abs(gap) <= LARGEST_GAP, detail: gap === 0 ? "same score" : `score ${change}` };
}

export const k2: Benchmark<Structure> = {
  title: `K2 on ${ROWS} sampled rows, with up to ${MOST_PARENTS} parents`,
  patience: { least: 10, most: 30 },
  async *races(wanted) {
    for (const name of ["alarm", "win95pts", "andes"].filter(wanted)) {
      const network = networkNamed(name);
      const variables = network.order.map((index) => network.variables[index]!);
      const random = Random.fromSeed(name);
      const rows = Array.from({ length: ROWS }, () => {
        const drawn = sample(network, random);
        return variables.map((variable) => variable.states.indexOf(drawn[variable.name]!));
      });
      // A letter keeps every reader from taking a state for a number.
      const lines = [
        variables.map(({ name }) => name),
        ...rows.map((row) => row.map((state) => `s${state}`)),
      ];
      const setting = String(MOST_PARENTS);
      yield {
        name,
        input: lines.map((line) => `${line.join()}\n`).join(""),
        fileName: "rows.csv",
        target: 5,
        turnwise: { name: "Turnwise", program: node("turnwise-k2") },
        handicapped: {
          name: "Turnwise, numbering the rows too",
          program: node("turnwise-k2"),
          setting: "rows",
        },
        peers: [
          { name: "Weka", program: weka(), setting },
          { name: "pyAgrum", program: python("pyagrum_k2"), setting },
        ],
        judge: (answer, ours) => judge(rows, answer, ours),
      };
    }
  },
};
