import { cpus, platform, totalmem } from "node:os";
import { geometricMean } from "simple-statistics";
import type { Benchmark } from "../harness/benchmark.ts";
import type { Outcome } from "../harness/measure.ts";
import type { Result } from "../harness/run-race.ts";
import { ratioOf, shownRatio, shownTarget } from "./ratio.ts";

function row(cells: readonly string[]): string {
  return `| ${cells.map((cell) => cell.replaceAll("|", "\\|")).join(" | ")} |`;
}

function shownTime(seconds: number): string {
  const [scale, unit] = seconds >= 1 ? [1, "s"] : seconds >= 1e-3 ? [1e3, "ms"] : [1e6, "µs"];
  return `${Number((seconds * scale).toPrecision(3))} ${unit}`;
}

function shownOutcome(outcome: Outcome | undefined, units: number): string {
  if (outcome === undefined) return "–";
  if ("reason" in outcome) return outcome.kind === "missing" ? "missing" : outcome.reason;
  const time = shownTime(outcome.seconds / units);
  if (outcome.kind === "bound") return `> ${time}`;
  const tolerance = outcome.tolerance === undefined ? "" : ` at ${outcome.tolerance}`;
  return `${time}${tolerance} (${outcome.runs})`;
}

function outcomesOf({ turnwise, handicapped, peers }: Result): Outcome[] {
  return [turnwise, ...(handicapped ? [handicapped] : []), ...peers];
}

export function disagreements(result: Result): string[] {
  return outcomesOf(result).flatMap((outcome) =>
    outcome.kind === "timed" && !outcome.verdict.agrees
      ? [`${outcome.contender.name}: ${outcome.verdict.detail}`]
      : [],
  );
}

function shownAnswers(result: Result): string {
  const faults = disagreements(result);
  if (faults.length > 0) return `**differ**: ${faults.join("; ")}`;
  const details = result.peers.flatMap((peer) => (peer.kind === "timed" ? [peer.verdict.detail] : []));
  return details.length === 0 ? "unchecked" : `agree: ${[...new Set(details)].join("; ")}`;
}

function resultRow(result: Result, peerNames: readonly string[]): string {
  const { name, units, target, turnwise, handicapped, peers } = result;
  const ratio = ratioOf(turnwise, peers);
  const peerNamed = (peer: string): Outcome | undefined =>
    peers.find(({ contender }) => contender.name === peer);
  return row([
    name,
    shownOutcome(turnwise, units),
    ...peerNames.map((peer) => shownOutcome(peerNamed(peer), units)),
    shownRatio(ratio),
    shownTarget(ratio, target),
    shownAnswers(result),
    ...(handicapped
      ? [`${shownOutcome(handicapped, units)}, ${shownRatio(ratioOf(handicapped, peers))}`]
      : []),
  ]);
}

function meanLine(results: readonly Result[], target: number): string {
  const ratios = results.flatMap(({ turnwise, peers }) => ratioOf(turnwise, peers) ?? []);
  if (ratios.length === 0) return `No geometric mean (target ${shownTarget(undefined, target)}).`;
  const mean = {
    value: geometricMean(ratios.map(({ value }) => value)),
    isBound: ratios.some(({ isBound }) => isBound),
    lacksPeers: ratios.some(({ lacksPeers }) => lacksPeers),
  };
  return `Geometric mean of ${ratios.length}: ${shownRatio(mean)} (target ${shownTarget(mean, target)}).`;
}

export function benchmarkSection({ title, meanTarget }: Benchmark, results: readonly Result[]): string {
  const peerNames = [
    ...new Set(results.flatMap(({ peers }) => peers.map(({ contender }) => contender.name))),
  ];
  const extra = new Set(results.flatMap(({ handicapped }) => handicapped?.contender.name ?? []));
  const heads = ["Input", "Turnwise", ...peerNames, "Ratio", "Target", "Answers", ...extra];
  const table = [row(heads), row(heads.map(() => "---")), ...results.map((one) => resultRow(one, peerNames))];
  const mean = meanTarget === undefined ? [] : [meanLine(results, meanTarget)];
  return `${[`## ${title}`, table.join("\n"), ...mean].join("\n\n")}\n`;
}

/** How to read the tables, and what they were measured with. */
export function closingSection(results: readonly Result[], startingLoad: number): string {
  const outcomes = results.flatMap(outcomesOf);
  const versions = new Set(outcomes.flatMap(({ version }) => version ?? []));
  const missing = new Set(
    outcomes.flatMap((one) => (one.kind === "missing" ? [`${one.contender.name} (${one.reason})`] : [])),
  );
  const processors = cpus();
  return [
    "## Set-up\n",
    "- Times are medians of CPU time on one thread, with the number of runs in brackets. `>` marks a run that was cut off.",
    "- A ratio is the fastest peer's time over Turnwise's.",
    `- Hardware: ${processors[0]?.model}, ${processors.length} cores, ${Math.round(totalmem() / 2 ** 30)} GiB, ` +
      `${platform()} ${process.arch}; load average ${startingLoad.toFixed(1)} at the start.`,
    `- Versions: ${[`Node ${process.versions.node}`, ...versions].join("; ")}.`,
    ...(missing.size > 0 ? [`- **Missing**: ${[...missing].join("; ")}.`] : []),
  ].join("\n");
}
