/** A number of equally full bins, or "mdl" to cut where the labels change. */
export type Bins = number | "mdl";

/** One known amount, with its row's label and weight. */
export interface Observation {
  readonly amount: number;
  readonly label: number;
  readonly weight: number;
}

/** The bin of an amount: how many cuts lie below it. */
export function binOf(cuts: readonly number[], amount: number): number {
  let low = 0;
  let high = cuts.length;
  while (low < high) {
    const middle = (low + high) >>> 1;
    if (amount > cuts[middle]!) low = middle + 1;
    else high = middle;
  }
  return low;
}

/** Names such as "<=2.5", "2.5..4" and ">4". */
export function binNames(cuts: readonly number[]): string[] {
  if (cuts.length === 0) return ["any"];
  const between = cuts.slice(1).map((cut, index) => `${cuts[index]}..${cut}`);
  return [`<=${cuts[0]}`, ...between, `>${cuts.at(-1)}`];
}

/** A short number near the middle of the gap before a position. */
function cutBefore(sorted: readonly Observation[], position: number): number {
  const low = sorted[position - 1]!.amount;
  const high = sorted[position]!.amount;
  for (let digits = 1; digits <= 17; digits++) {
    const cut = Number(((low + high) / 2).toPrecision(digits));
    if (cut < high && Math.abs(cut - (low + high) / 2) <= (high - low) / 100) return cut;
  }
  return low;
}

/** Closes a bin once it holds its share of what is left, so that one common value does not use up the bins. */
function equalFrequencySplits(sorted: readonly Observation[], bins: number): number[] {
  const runs: { end: number; weight: number }[] = [];
  sorted.forEach(({ amount, weight }, position) => {
    if (amount !== sorted[position - 1]?.amount) runs.push({ end: 0, weight: 0 });
    runs.at(-1)!.end = position + 1;
    runs.at(-1)!.weight += weight;
  });
  const splits: number[] = [];
  let left = runs.reduce((sum, { weight }) => sum + weight, 0);
  let filled = 0;
  for (let run = 0; run < runs.length - 1 && splits.length < bins - 1; run++) {
    filled += runs[run]!.weight;
    const binsLeft = bins - splits.length;
    if (runs.length - run > binsLeft && filled + runs[run + 1]!.weight / 2 < left / binsLeft) continue;
    splits.push(runs[run]!.end);
    left -= filled;
    filled = 0;
  }
  return splits;
}

function xLogX(x: number): number {
  return x > 0 ? x * Math.log(x) : 0;
}

/** The labels on one side of a cut. */
class LabelTally {
  weight = 0;
  labels = 0;
  readonly #weights: number[] = [];
  #sum = 0;

  add({ label, weight }: Observation): { weight: number; labels: number; entropy: number } {
    const before = this.#weights[label] ?? 0;
    if (before === 0) this.labels++;
    this.#weights[label] = before + weight;
    this.#sum += xLogX(before + weight) - xLogX(before);
    this.weight += weight;
    const entropy = (xLogX(this.weight) - this.#sum) / this.weight;
    return { weight: this.weight, labels: this.labels, entropy };
  }
}

/** The split that leaves least entropy, if it passes Fayyad and Irani's (1993) description-length test. */
function bestSplit(sorted: readonly Observation[], start: number, end: number): number | undefined {
  const [below, above] = [new LabelTally(), new LabelTally()];
  const heads = sorted.slice(start, end).map((observation) => below.add(observation));
  const all = heads.at(-1)!;
  let best = { position: start, entropy: all.entropy, spread: 0 };
  let candidates = 0;
  for (let position = end - 1; position > start; position--) {
    const tail = above.add(sorted[position]!);
    if (sorted[position]!.amount === sorted[position - 1]!.amount) continue;
    candidates++;
    const head = heads[position - 1 - start]!;
    const entropy = (head.weight * head.entropy + tail.weight * tail.entropy) / all.weight;
    if (entropy >= best.entropy) continue;
    best = { position, entropy, spread: head.labels * head.entropy + tail.labels * tail.entropy };
  }
  const labelCodes = all.labels * Math.log(3) + Math.log1p(-2 * 3 ** -all.labels);
  const cost = Math.log(candidates) + labelCodes - (all.labels * all.entropy - best.spread);
  return best.position > start && all.weight * (all.entropy - best.entropy) > cost
    ? best.position
    : undefined;
}

function mdlSplits(sorted: readonly Observation[]): number[] {
  const splits: number[] = [];
  const ranges: [start: number, end: number][] = sorted.length > 0 ? [[0, sorted.length]] : [];
  for (const [start, end] of ranges) {
    const split = bestSplit(sorted, start, end);
    if (split === undefined) continue;
    splits.push(split);
    ranges.push([start, split], [split, end]);
  }
  // A column that tells nothing alone, or has too few rows to prove it, may still tell something with others.
  return splits.length > 0 ? splits.sort((a, b) => a - b) : equalFrequencySplits(sorted, 2);
}

/** The upper ends of all bins but the last, ascending. */
export function cutsOf(observations: readonly Observation[], bins: Bins): number[] {
  const sorted = observations.filter(({ weight }) => weight > 0).sort((a, b) => a.amount - b.amount);
  const splits = bins === "mdl" ? mdlSplits(sorted) : equalFrequencySplits(sorted, bins);
  return splits.map((position) => cutBefore(sorted, position));
}
