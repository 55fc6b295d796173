import { loadavg } from "node:os";
import { InputError } from "@turnwise/core-types";
import { Command, InvalidArgumentError } from "commander";
import { inference } from "./benchmarks/inference.ts";
import { k2 } from "./benchmarks/k2.ts";
import { maxent } from "./benchmarks/maxent.ts";
import { mlp } from "./benchmarks/mlp.ts";
import { nearest } from "./benchmarks/nearest.ts";
import type { Benchmark } from "./harness/benchmark.ts";
import { type Result, runRace } from "./harness/run-race.ts";
import { benchmarkSection, closingSection, disagreements } from "./report/markdown.ts";
import { ratioOf, shownRatio } from "./report/ratio.ts";

const BENCHMARKS = new Map<string, Benchmark>(Object.entries({ inference, k2, maxent, mlp, nearest }));
const NAMES = [...BENCHMARKS.keys()];

interface Options {
  readonly only?: readonly string[];
  readonly input?: string;
  readonly repeats: number;
}

function parseNames(text: string, earlier: readonly string[] = []): string[] {
  const names = text.split(",");
  if (names.every((name) => BENCHMARKS.has(name))) return [...earlier, ...names];
  throw new InvalidArgumentError(`The benchmarks are ${NAMES.join(", ")}.`);
}

function parseCount(text: string): number {
  if (/^[1-9]\d*$/.test(text)) return Number(text);
  throw new InvalidArgumentError("It must be a whole number, at least 1.");
}

async function run({ only = NAMES, input = "", repeats }: Options): Promise<void> {
  const startingLoad = loadavg()[0]!;
  const wanted = (name: string): boolean => input.split(",").some((part) => name.includes(part));
  const all: Result[] = [];
  for (const name of new Set(only)) {
    const benchmark = BENCHMARKS.get(name)!;
    const results: Result[] = [];
    for await (const race of benchmark.races(wanted)) {
      const result = await runRace(race, benchmark.patience, repeats);
      const ratio = shownRatio(ratioOf(result.turnwise, result.peers));
      console.error(`${process.uptime().toFixed(0).padStart(4)} s  ${name}, ${race.name}: ${ratio}`);
      results.push(result);
    }
    if (results.length > 0) console.log(benchmarkSection(benchmark, results));
    all.push(...results);
  }
  if (all.length === 0) throw new InputError(`--input: no input's name holds ${JSON.stringify(input)}`);
  console.log(closingSection(all, startingLoad));
  if (all.some((one) => one.turnwise.kind !== "timed" || disagreements(one).length > 0)) process.exitCode = 1;
}

const program = new Command("npm run bench --")
  .description("Times Turnwise and its peers side by side, and prints the ratios as Markdown.")
  .option("--only <names>", `some of ${NAMES.join(",")}`, parseNames)
  .option("--input <texts>", "only inputs whose names hold one of these, such as alarm,andes")
  .option("--repeats <count>", "the most runs to take a median of", parseCount, 5)
  .exitOverride(({ exitCode }) => process.exit(exitCode === 0 ? 0 : 2));

try {
  await run(program.parse().opts<Options>());
} catch (error) {
  if (!(error instanceof InputError)) throw error;
  program.error(error.message);
}
