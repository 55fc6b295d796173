import { type Dialogue, meaningKey, shapeOf, type Turn, triplesOf } from "@turnwise/core-types";
import { officialParts } from "@turnwise/corpus";
import { Random, SparseVector, Vocabulary } from "@turnwise/numerics";
import { type Matrix, matrixOf, type Problem, product } from "./matrix.ts";
import { corpusNamed } from "./shared-data.ts";

type Amounts = Map<string, number>;

interface Row {
  readonly features: Amounts;
  readonly label: string;
}

const LEAST_FEATURE_COUNT = 8;
/** The rarest labels share one, so that there are no more than this. */
const MOST_LABELS = 150;
const DENSE_COLUMNS = 256;

function addConfidence(amounts: Amounts, name: string, score: number): void {
  amounts.set(name, Math.min(1, (amounts.get(name) ?? 0) + score));
}

/** Runs of one to three words, each with the summed scores of the hypotheses that hold it. */
function nGramsOf({ asr = [] }: Turn): Amounts {
  const amounts: Amounts = new Map();
  for (const { text, score } of asr) {
    const words = ["<s>", ...text.split(" "), "</s>"];
    const runs = words.flatMap((_, at) => [1, 2, 3].map((length) => words.slice(at, at + length).join(" ")));
    for (const run of new Set(runs)) addConfidence(amounts, run, score);
  }
  return amounts;
}

/** What the user meant, from the words heard and the system's question. */
function meaningRows({ turns }: Dialogue): Row[] {
  return turns.flatMap((turn, at) => {
    if (turn.speaker !== "user") return [];
    const features = nGramsOf(turn).set(`system:${shapeOf(turns[at - 1]?.acts)}`, 1);
    return [{ features, label: meaningKey(turn.acts ?? []) }];
  });
}

/** The system's next shape, from the last exchange and all that it has heard so far. */
function nextActRows({ turns }: Dialogue): Row[] {
  const beliefs: Amounts = new Map();
  return turns.flatMap((turn, at) => {
    const next = turns[at + 1];
    if (turn.speaker !== "user" || next === undefined) return [];
    const features = nGramsOf(turn);
    for (const { acts, score } of turn.heard ?? []) {
      for (const triple of triplesOf(acts)) {
        addConfidence(features, `heard:${triple}`, score);
        addConfidence(beliefs, `so far:${triple}`, score);
      }
    }
    const asked = shapeOf(turns[at - 1]?.acts);
    features.set(`system:${asked}`, 1).set(`exchange:${asked} ${shapeOf(turn.heard?.[0]?.acts)}`, 1);
    return [{ features: new Map([...features, ...beliefs]), label: shapeOf(next.acts) }];
  });
}

async function problemOf(rowsOf: (dialogue: Dialogue) => Row[]): Promise<Problem> {
  const parts = officialParts(await corpusNamed("DSTC2"))!;
  const train = parts.train.flatMap(rowsOf);
  const vocabulary = Vocabulary.fit(
    train.map(({ features }) => features),
    { minCount: LEAST_FEATURE_COUNT },
  );
  const counts: Amounts = new Map();
  for (const { label } of train) counts.set(label, (counts.get(label) ?? 0) + 1);
  const byCount = [...counts].sort(([, a], [, b]) => b - a);
  const numbers = new Map(byCount.map(([label], rank) => [label, Math.min(rank, MOST_LABELS - 1)]));
  const encode = (rows: readonly Row[]): Matrix =>
    matrixOf(
      rows.map(({ features }) => vocabulary.encode(features)),
      vocabulary.size,
      rows.map(({ label }) => numbers.get(label) ?? -1),
    );
  const labelCount = Math.min(counts.size, MOST_LABELS);
  return { train: encode(train), test: encode(parts.test.flatMap(rowsOf)), labelCount };
}

function lazily(make: () => Promise<Problem>): () => Promise<Problem> {
  let made: Promise<Problem> | undefined;
  return () => (made ??= make());
}

const nGrams = lazily(() => problemOf(meaningRows));

/** DSTC2's training and development parts as two classification problems. */
export const SPARSE_PROBLEMS: ReadonlyMap<string, () => Promise<Problem>> = new Map([
  ["n-grams", nGrams],
  ["next act", lazily(() => problemOf(nextActRows))],
]);

/** The n-grams under a random projection, which stands in for a sentence embedding. */
export async function denseProblem(): Promise<Problem> {
  const { train, test, labelCount } = await nGrams();
  const random = Random.fromSeed("projection");
  const length = train.columns * DENSE_COLUMNS;
  const weights = Float32Array.from({ length }, () => random.normal() / Math.sqrt(DENSE_COLUMNS));
  const indices = Int32Array.from({ length: DENSE_COLUMNS }, (_, column) => column);
  const project = (matrix: Matrix): Matrix =>
    matrixOf(
      product(matrix, weights, DENSE_COLUMNS).map((row) => new SparseVector(indices, Float32Array.from(row))),
      DENSE_COLUMNS,
      matrix.labels,
    );
  return { train: project(train), test: project(test), labelCount };
}

export function sizeOf({ train, labelCount }: Problem): string {
  return `${train.labels.length} × ${train.columns}, ${labelCount} labels`;
}
