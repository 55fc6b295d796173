import type { Random } from "@turnwise/numerics";
import { COHERENCE_RULES } from "../../measures/coherence-rules.ts";
import { FEWEST_CALLS, type Groups, percentOf } from "../../measures/estimates.ts";
import { matchingJob } from "../../measures/matching-job.ts";
import { measurePart } from "../../measures/measure-part.ts";
import { type Cell, type Figure, type Findings, type TableBlock, unmeasured } from "../../report/report.ts";
import { shownValue } from "../../report/shown-figures.ts";
import { sum } from "../../statistics/index.ts";
import type { Lab } from "../../study/lab.ts";
import { describeSplits, type SplitName } from "../../study/splits.ts";
import { HALVINGS } from "../ipr-graph/halves.ts";
import { hasUserSlots } from "./answers.ts";
import { errorOf, shareOf } from "./figures.ts";
import { generatedRulesJob, heldOutRulesJob, type Ruling } from "./rule-jobs.ts";
import { answeringModel, GENERATED, LOGGED, MANAGERS, SOURCES } from "./sources.ts";

interface Ruled {
  readonly source: string;
  readonly rulings: readonly Ruling[];
  readonly coherence: Figure;
  readonly matching?: Figure;
}

const PAPER_TABLE_5: readonly Cell[][] = [
  ["Paper, by people: hand-written manager", 93.28, 94.52, 5.48],
  ["Paper, by people: user-adapted manager", 81.22, 97.94, 2.37],
];

const PAPER_TABLE_3: readonly Cell[][] = [
  ["Paper, by people: Dihana", 99, 97],
  ["Paper, by people: Let's Go 2005", 95.53, 95.79],
];

const coherent = ({ answers, faults }: Ruling): number => answers - faults.length;

function ruled(source: string, rulings: readonly Ruling[], random: Random): Ruled {
  const tallies = rulings.map((ruling) => ({
    dialogue: ruling.dialogue,
    numerator: coherent(ruling),
    denominator: ruling.answers,
  }));
  return { source, rulings, coherence: shareOf(tallies, random.fork(source)) };
}

async function ruledManager(
  method: string,
  lab: Lab,
  splits: readonly SplitName[],
  random: Random,
): Promise<Ruled[]> {
  const models = await Promise.all(splits.map((split) => answeringModel(lab, split, method)));
  if (models.includes(undefined)) return [];
  const [rulings, { results }] = await Promise.all([
    Promise.all(splits.map((split, at) => lab.run(heldOutRulesJob, { split, model: models[at] }))),
    measurePart(lab, splits, { part: "manager", method }, matchingJob),
  ]);
  return [
    {
      ...ruled(method, rulings.flat(), random),
      matching: shareOf(results, random.fork(method, "matching")),
    },
  ];
}

function ruledGenerated(halvings: Groups<Ruling>): Ruled[] {
  const coherence = percentOf(halvings, coherent, ({ answers }) => answers);
  return coherence === null ? [] : [{ source: GENERATED, rulings: halvings.flat(), coherence }];
}

function faultTable(all: readonly Ruled[], hasSlots: boolean): TableBlock {
  const breaking = (title: string, rulings: readonly Ruling[]): number =>
    (100 * rulings.flatMap(({ faults }) => faults).filter((fault) => fault === title).length) /
    sum(rulings.map(({ answers }) => answers));
  return {
    kind: "table",
    name: "rule-faults",
    title: "The rules, and the share of answers that break each",
    note: "An answer counts under the first rule that it breaks.",
    columns: [
      { title: "Rule" },
      ...all.map(({ source }) => ({ title: SOURCES[source]!, unit: "percent" as const })),
    ],
    rows: COHERENCE_RULES.filter(({ readsSlots }) => hasSlots || !readsSlots).map(({ title }) => [
      title,
      ...all.map(({ rulings }) => breaking(title, rulings)),
    ]),
  };
}

function paperTables(logged: Ruled, managers: readonly Ruled[], generated: Ruled | undefined): TableBlock[] {
  const percent = (title: string): TableBlock["columns"][number] => ({ title, unit: "percent" });
  return [
    {
      kind: "table",
      name: "rule-coherence",
      title: "Coherence and Error, estimated by rules (the user-adapted paper's Table 5)",
      note: "Each manager answers in the logged system's place, at every held-out turn. As in the paper, an Error is an answer that is not coherent.",
      columns: [{ title: "Answers of" }, ...["Matching", "Coherence", "Error"].map(percent)],
      rows: [
        ...[logged, ...managers].map(({ source, matching = "", coherence }) => [
          `By rules: ${SOURCES[source]}`,
          matching,
          coherence,
          errorOf(coherence),
        ]),
        ...PAPER_TABLE_5,
      ],
    },
    {
      kind: "table",
      name: "rule-appropriate-utterance",
      title: "Appropriate Utterance, estimated by rules (the graph paper's Table 3)",
      note: "The paper too asks whether the system's answer is coherent with what it heard, so the same rules serve.",
      columns: [
        { title: "Appropriate Utterance" },
        ...["Real dialogues", "Generated dialogues"].map(percent),
      ],
      rows: [["By rules: this corpus", logged.coherence, generated?.coherence ?? null], ...PAPER_TABLE_3],
    },
  ];
}

/** The rule-based estimate, for the logged system, each manager in its place, and the graph paper's dialogues. */
export async function ruleFindings(
  lab: Lab,
  splits: readonly SplitName[],
  random: Random,
): Promise<Findings> {
  const [loggedRulings, byManager, halvings] = await Promise.all([
    Promise.all(splits.map((split) => lab.run(heldOutRulesJob, { split }))),
    Promise.all(MANAGERS.map((method) => ruledManager(method, lab, splits, random))),
    Promise.all(Array.from({ length: HALVINGS }, (_, halving) => lab.run(generatedRulesJob, halving))),
  ]);
  const logged = ruled(LOGGED, loggedRulings.flat(), random);
  if (logged.coherence === null)
    return unmeasured("Coherence needs system turns with `acts` after the opening one.");
  const managers = byManager.flat();
  const generated = ruledGenerated(halvings);
  const hasSlots = hasUserSlots(lab.study);
  const answered = sum(logged.rulings.map(({ answers }) => answers));
  const shown = ({ coherence }: Ruled): string => shownValue(coherence, "percent");
  const ours = managers
    .filter(({ source }) => source === "default")
    .map((each) => ` and ${shown(each)} of the default manager's`);
  return {
    summary: [
      `By a rule-based estimate, ${shown(logged)} of the logged system's ${shownValue(answered, "count")} answers${ours.join("")} are coherent.`,
      ...generated.map(
        (each) =>
          `The same rules find ${shown(each)} of the system's turns appropriate in the graph paper's generated dialogues.`,
      ),
    ],
    method: [
      `The rules were applied on ${describeSplits(splits)}. They see what the system heard, and catch only plain faults, so they are likely ` +
        "to be kinder than a person. A manager's values come from its tracker, which keeps it from some faults by design.",
    ],
    blocks: [
      ...paperTables(logged, managers, generated[0]),
      faultTable([logged, ...managers, ...generated], hasSlots),
    ],
    unmeasured: [
      ...(hasSlots
        ? []
        : [
            "The rules about values need user acts with slots, so the estimate rests on the other rules alone.",
          ]),
      ...(generated.length > 0
        ? []
        : [
            `Generated dialogues need a corpus of ${2 * FEWEST_CALLS}, with \`acts\` on both sides in each half.`,
          ]),
    ],
  };
}
