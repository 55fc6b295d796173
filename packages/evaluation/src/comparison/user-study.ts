import { type Act, actOf, type Corpus, type Dialogue, slotEntries } from "@turnwise/core-types";
import { DEFAULT_SEED, entryOf, inferDomain, QUESTIONS } from "@turnwise/dialogue";
import { Random } from "@turnwise/numerics";
import { LENGTH, SUCCESS } from "../measures/dialogue-measures.ts";
import { FEWEST_CALLS } from "../measures/estimates.ts";
import { lackSentences } from "../measures/needs.ts";
import { type Profile, profileOf, type Yardstick } from "../measures/profile.ts";
import { summariseCorpus } from "../report/corpus-summary.ts";
import type { Figure, KeyFigure, Report, TableBlock } from "../report/report.ts";
import { mean, meanInterval } from "../statistics/index.ts";
import type { CompareOptions } from "./compare.ts";
import { HIGH_LEVEL_TABLE } from "./findings.ts";
import { figureOf, measureTable } from "./measure-table.ts";

interface Arm {
  readonly name: string;
  readonly dialogues: readonly Dialogue[];
  /** Each visitor's dialogues. */
  readonly visitors: readonly (readonly Dialogue[])[];
}

const METHOD = [
  "Nobody has labelled what visitors meant, so their scenario stands in for it. Success is judged against its goal, by the server that ran the study unless `--database` is given.",
  "An error is a value heard for one of the goal's slots that is not the goal's. It is corrected if, by the end, it has been dropped or has given way to the goal's.",
  `Intervals are 95%, and need ${FEWEST_CALLS} observations. In Table 8 each dialogue is one, and in Table 9 each visitor. The tables are those of the user-adapted paper.`,
];

export function isUserStudy({ dialogues }: Corpus): boolean {
  return dialogues.every(({ study }) => study !== undefined);
}

function grouped(
  dialogues: readonly Dialogue[],
  keyOf: (dialogue: Dialogue) => string,
): Map<string, Dialogue[]> {
  const groups = new Map<string, Dialogue[]>();
  for (const dialogue of dialogues) {
    const key = keyOf(dialogue);
    if (!groups.has(key)) groups.set(key, []);
    groups.get(key)!.push(dialogue);
  }
  return groups;
}

function armsOf(corpus: Corpus, prefix: string): Arm[] {
  const nameOf = ({ study }: Dialogue): string => prefix + [study!.arm, study!.model ?? []].flat().join(": ");
  return [...grouped(corpus.dialogues, nameOf)]
    .sort(([a], [b]) => (a < b ? -1 : 1))
    .map(([name, dialogues]) => ({
      name,
      dialogues,
      visitors: [...grouped(dialogues, ({ caller, id }) => caller ?? id).values()],
    }));
}

/** The dialogue as it would be labelled if the visitor kept to their task: each value is the goal's. */
function asIntended(dialogue: Dialogue): Dialogue {
  const constraints = dialogue.goal?.constraints ?? {};
  const intended = (act: Act): Act =>
    actOf(
      act.type,
      slotEntries(act).map(([slot, value]) => [slot, value && (entryOf(constraints, slot) ?? value)]),
    );
  const turns = dialogue.turns.map((turn) =>
    turn.speaker === "user" ? { ...turn, acts: turn.acts?.map(intended) } : turn,
  );
  return { ...dialogue, turns };
}

function studyProfileOf(dialogue: Dialogue, yardstick: Yardstick): Profile {
  const profile = profileOf(dialogue, yardstick);
  const { misheard, corrected } = dialogue.selfLabelled
    ? profileOf(asIntended(dialogue), yardstick)
    : profile;
  const recorded = yardstick.database === undefined ? dialogue.success : undefined;
  return { ...profile, succeeds: recorded ?? profile.succeeds, misheard, corrected };
}

/** Each visitor counts once, however many tasks they did. */
function meanAnswer({ visitors }: Arm, question: number): Figure {
  const means = visitors
    .map((dialogues) => dialogues.flatMap(({ study }) => study!.answers?.[question] ?? []))
    .filter((answers) => answers.length > 0)
    .map((answers) => mean(answers));
  if (means.length < FEWEST_CALLS) return means.length === 0 ? null : mean(means);
  const { value, low, high } = meanInterval(means);
  return { value, low: Math.max(1, low), high: Math.min(5, high) };
}

function tablesOf(arms: readonly Arm[]): [sizes: TableBlock, answers: TableBlock] {
  return [
    {
      kind: "table",
      name: "arms",
      title: "Who took part",
      columns: [
        { title: "Arm" },
        ...["Visitors", "Dialogues", "With answers"].map((title) => ({ title, unit: "count" as const })),
      ],
      rows: arms.map(({ name, visitors, dialogues }) => [
        name,
        visitors.length,
        dialogues.length,
        dialogues.filter(({ study }) => study!.answers?.some(Boolean)).length,
      ]),
    },
    {
      kind: "table",
      name: "answers",
      title: "What visitors said (Table 9)",
      note: "Means of answers from 1 to 5, where 5 is best.",
      columns: [{ title: "Question" }, ...arms.map(({ name }) => ({ title: name, unit: "number" as const }))],
      rows: QUESTIONS.map((text, at) => [`Q${at + 1}. ${text}`, ...arms.map((arm) => meanAnswer(arm, at))]),
    },
  ];
}

/** Tables 8 and 9 of the user-adapted paper, with a column for each arm of the studies that `serve` recorded. */
export async function compareArms(studies: readonly Corpus[], options: CompareOptions = {}): Promise<Report> {
  const { seed = DEFAULT_SEED, database, version = "unknown", typedOptions = [] } = options;
  const arms = studies.flatMap((study) => armsOf(study, studies.length > 1 ? `${study.name}, ` : ""));
  const domain = inferDomain(
    studies.flatMap(({ dialogues }) => dialogues),
    options.domain,
  );
  const sets = arms.map(({ name, dialogues }) => ({
    name,
    profiles: dialogues.map((dialogue) => studyProfileOf(dialogue, { domain, database, usesGoals: true })),
  }));
  const random = Random.fromSeed(seed).fork("study");
  const objective = measureTable(HIGH_LEVEL_TABLE, sets, domain, random);
  const [sizes, answers] = tablesOf(arms);

  /** The last arm's figure, against the first's. */
  function keyFigureOf(title: string, unit: KeyFigure["unit"], figures: readonly Figure[]): KeyFigure {
    const baseline = arms.length > 1 ? { title: arms[0]!.name, figure: figures[0]! } : undefined;
    return { title: `${title}: ${arms.at(-1)!.name}`, unit, figure: figures.at(-1)!, baseline };
  }
  const keyFigures = [
    ...[SUCCESS, LENGTH].map((measure) =>
      keyFigureOf(
        measure.title,
        measure.unit,
        sets.map(({ profiles }) => figureOf(measure, profiles, domain, random)),
      ),
    ),
    keyFigureOf(
      "Satisfaction",
      "number",
      arms.map((arm) => meanAnswer(arm, QUESTIONS.length - 1)),
    ),
  ];
  const counts = arms.map(({ name, visitors }) => `${visitors.length} in “${name}”`);
  const isSmall = arms.some(({ visitors }) => visitors.length < FEWEST_CALLS);
  return {
    title: `User study: ${studies.map(({ name }) => name).join(" and ")}`,
    headline: {},
    corpora: await Promise.all(studies.map(summariseCorpus)),
    sections: [
      {
        name: "study",
        title: "The arms side by side",
        summary: [
          `Visitors: ${counts.join(", ")}.`,
          ...(isSmall ? [`With fewer than ${FEWEST_CALLS} in an arm, a difference may well be chance.`] : []),
        ],
        method: METHOD,
        blocks: [sizes, ...objective.blocks, answers],
        unmeasured: lackSentences(objective.lacks),
        keyFigures,
      },
    ],
    reproduce: { version, seed, options: typedOptions },
  };
}
