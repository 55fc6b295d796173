import { slotEntries } from "@turnwise/core-types";
import { DEFAULT_TURN_LIMIT, inferDomain, someTurn } from "@turnwise/dialogue";
import { Random } from "@turnwise/numerics";
import { factsOf } from "../../measures/call-facts.ts";
import { FEWEST_CALLS } from "../../measures/estimates.ts";
import { joined } from "../../report/joined.ts";
import { type Findings, unmeasured } from "../../report/report.ts";
import type { Experiment } from "../../study/experiment.ts";
import type { Lab } from "../../study/lab.ts";
import { decodingFindings, decodingJob } from "./decoding.ts";
import { dialogueFindings } from "./dialogues.ts";
import { GENERATED_DIALOGUES, type Generation, generationJob } from "./generation-job.ts";
import { HALVINGS } from "./halves.ts";
import { corpusTable, sizesJob } from "./sizes.ts";
import { smoothingFindings } from "./smoothing.ts";

const METHOD = [
  `The corpus is halved at random ${HALVINGS} times. Each time a manager learns from one half and a user from the other, and they ` +
    `hold ${GENERATED_DIALOGUES} dialogues of at most ${DEFAULT_TURN_LIMIT} turns, counting both sides. Intervals are 95%, and cover the spread between halvings.`,
  "As in the paper, nodes hold values, the line has no noise, and the user has no goal and never breaks in. They still fall " +
    "silent, stray outside the grammar and hang up where real callers did. The real figures are of the whole corpus.",
];

/** Tables 2 to 4. */
async function generationFindings({ study, run }: Lab): Promise<Findings> {
  const { dialogues } = study.corpus;
  const needs = (what: string): Findings =>
    unmeasured(`A manager and a user that learn from separate halves need ${what}.`);
  if (dialogues.length < 2 * FEWEST_CALLS)
    return needs(`${2 * FEWEST_CALLS} dialogues; the corpus has ${dialogues.length}`);
  const generations: Generation[] = [];
  for (const result of await Promise.all(
    Array.from({ length: HALVINGS }, (_, halving) => run(generationJob, halving)),
  )) {
    if ("lacks" in result) return needs(`${result.lacks} in each half`);
    generations.push(result);
  }
  const { sizes, paths } = await run(sizesJob, null);
  const domain = inferDomain(dialogues, study.domain);
  const real = dialogues.map((dialogue) => factsOf(dialogue, domain));
  const hasSlots = someTurn(dialogues, "user", ({ acts = [] }) =>
    acts.some((act) => slotEntries(act).length > 0),
  );
  return joined([
    {
      summary: [],
      method: METHOD,
      blocks: [corpusTable(dialogues), sizes, ...(paths ? [paths] : [])],
      unmeasured: hasSlots
        ? []
        : [
            "Nodes have no attributes, so the kinds of label are all alike; attributes need user acts with slots.",
          ],
    },
    dialogueFindings(real, generations, domain),
    smoothingFindings(generations),
  ]);
}

/** Section 4 of the graph paper, and the N-best decoding that it derives and does not test. */
export const iprGraph: Experiment = {
  name: "ipr-graph",
  title: "A manager and a user as graphs",
  jobs: [generationJob, sizesJob, decodingJob],
  async run(lab) {
    const random = Random.fromSeed(lab.study.seed).fork("ipr-graph", "decoding");
    return joined(await Promise.all([generationFindings(lab), decodingFindings(lab, random)]));
  },
};
