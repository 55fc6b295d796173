import { type Corpus, type Dialogue, InputError } from "@turnwise/core-types";
import { DEFAULT_SEED, inferDomain, Privacy, type TrainingSetOptions } from "@turnwise/dialogue";
import { Random } from "@turnwise/numerics";
import { sampleOf } from "../measures/distances.ts";
import { hasGoals, type Yardstick } from "../measures/profile.ts";
import { summariseCorpus } from "../report/corpus-summary.ts";
import type { Report, ReportOptions } from "../report/report.ts";
import { comparisonFindings } from "./findings.ts";
import { type Round, roundOf } from "./round.ts";
import { transcriptBlocks } from "./transcripts.ts";

export interface CompareOptions extends TrainingSetOptions, ReportOptions {
  readonly seed?: number;
}

const METHOD =
  "The floor sets two random halves of the first set against each other. Smaller samples differ more by chance, " +
  "and give the judge less to learn from. Copies are of the first set's dialogues.";

function floorOf(dialogues: readonly Dialogue[], yardstick: Yardstick, random: Random): Round {
  const shuffled = random.shuffled(dialogues);
  const half = Math.ceil(shuffled.length / 2);
  const [first, second] = [
    sampleOf(shuffled.slice(0, half), yardstick),
    sampleOf(shuffled.slice(half), yardstick),
  ];
  return roundOf({ first, second, sources: first.dialogues }, random);
}

function isSynthetic({ dialogues }: Corpus): boolean {
  return dialogues.some(({ synthetic }) => synthetic);
}

/**
 * Two sets of dialogues side by side: real and simulated, or before and after. The first is the reference.
 *
 * @example await renderReport(await compare(realCalls, simulatedCalls))
 */
export async function compare(first: Corpus, second: Corpus, options: CompareOptions = {}): Promise<Report> {
  const { seed = DEFAULT_SEED, database, version = "unknown", typedOptions = [] } = options;
  const corpora = [first, second];
  const empty = corpora.find(({ dialogues }) => dialogues.length === 0);
  if (empty !== undefined) throw new InputError(`${empty.name}: there are no dialogues to compare`);
  const names = corpora.map(({ name }, at) => (first.name === second.name ? `${name} (${at + 1})` : name));
  const random = Random.fromSeed(seed).fork("compare");
  const yardstick: Yardstick = {
    domain: inferDomain([...first.dialogues, ...second.dialogues], options.domain),
    database,
    usesGoals: corpora.every(({ dialogues }) => hasGoals(dialogues)),
  };
  const samples = {
    first: sampleOf(first.dialogues, yardstick),
    second: sampleOf(second.dialogues, yardstick),
  };
  const findings = comparisonFindings(
    {
      sets: [
        { name: names[0]!, profiles: samples.first.profiles },
        { name: names[1]!, profiles: samples.second.profiles },
      ],
      distances: roundOf({ ...samples, sources: first.dialogues }, random.fork("distances")),
      floor: floorOf(first.dialogues, yardstick, random.fork("floor")),
    },
    yardstick,
    random,
  );
  const exhibits = corpora.map((corpus, at) => {
    // A simulation may repeat one real caller's words many times, so the real set decides what of it is rare.
    const { dialogues } = [corpus, ...corpora].find((each) => !isSynthetic(each)) ?? corpus;
    return {
      name: names[at]!,
      dialogues: corpus.dialogues,
      logs: { dialogues, privacy: new Privacy(dialogues, options) },
    };
  });
  return {
    title: `Comparison of ${names.join(" and ")}`,
    headline: findings.headline ?? {},
    corpora: await Promise.all(corpora.map(summariseCorpus)),
    sections: [
      {
        name: "comparison",
        title: "The two sets side by side",
        ...findings,
        method: [...findings.method, METHOD],
        blocks: [...findings.blocks, ...transcriptBlocks(exhibits, random.fork("transcripts"))],
      },
    ],
    reproduce: { version, seed, options: typedOptions },
  };
}
