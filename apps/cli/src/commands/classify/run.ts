import { atPlace, InputError } from "@turnwise/core-types";
import { readTable, tableExamples } from "@turnwise/corpus/node";
import { argMax, type Classifier, type Example } from "@turnwise/numerics";
import { checkOutput, writeOutput } from "../../io/output.ts";
import { counted, tell } from "../../io/terminal.ts";
import type { ClassifyOptions } from "./command.ts";

async function fitterFor({
  learner,
  seed,
  maxParents,
}: ClassifyOptions): Promise<(examples: readonly Example[]) => Classifier> {
  if (learner === "bayesnet") {
    const { bayesnet } = await import("@turnwise/bayesnet");
    return (examples) => bayesnet.fit(examples, { maxParents });
  }
  if (maxParents !== undefined)
    throw new InputError(`--max-parents: only bayesnet takes it, and not ${learner}`);
  if (learner === "maxent") return (await import("@turnwise/maxent")).maxent.fit;
  const { mlp } = await import("@turnwise/mlp");
  return (examples) => mlp.fit(examples, { seed });
}

export async function run(path: string, options: ClassifyOptions): Promise<void> {
  const { encoding, out } = options;
  await checkOutput(out, [path, options.test]);
  const fit = await fitterFor(options);
  const table = await readTable(path, { encoding });
  const testTable = await readTable(options.test, { encoding });
  const { train, test, target } = tableExamples(table, testTable, options.target);
  const classifier = atPlace(path, () => fit(train));
  const { labels } = classifier;

  let right = 0;
  function* lines(): Iterable<string> {
    for (const [row, { features, label: truth }] of test.entries()) {
      const place = `${options.test}, line ${testTable.rows[row]!.line}`;
      const chances = atPlace(place, () => classifier.probabilities(features));
      const label = labels[argMax(chances)];
      if (label === truth) right++;
      const probabilities = Object.fromEntries(labels.map((name, index) => [name, chances[index]]));
      yield `${JSON.stringify({ label, probabilities })}\n`;
    }
  }
  await writeOutput(out, lines());

  const labelled = test.filter(({ label }) => label !== undefined).length;
  if (labelled === 0) return;
  const percent = ((100 * right) / labelled).toFixed(1);
  tell(
    `Accuracy on ${target.name}: ${percent}% (${right.toLocaleString("en")} of ${counted(labelled, "labelled row")}).`,
  );
}
