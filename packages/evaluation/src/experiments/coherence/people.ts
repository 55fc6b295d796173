import type { Random } from "@turnwise/numerics";
import type { Findings, TableBlock } from "../../report/report.ts";
import { shownValue } from "../../report/shown-figures.ts";
import { agreement, mean } from "../../statistics/index.ts";
import type { Judge } from "../../study/study.ts";
import { errorOf, shareOf } from "./figures.ts";
import type { SheetQuestion } from "./sheet.ts";
import { JUDGED_TURNS } from "./sheet-job.ts";
import { SOURCES } from "./sources.ts";

function agreementTable(
  votes: readonly (readonly boolean[])[],
  withRules: readonly (readonly boolean[])[],
): TableBlock {
  const rows = [
    ["The judges with each other", agreement(votes)],
    ["The rules with the judges' majority", agreement(withRules)],
  ] as const;
  return {
    kind: "table",
    name: "agreement",
    title: "Agreement",
    note: "Krippendorff's alpha is 1 for full agreement and 0 for chance. It has no value where every verdict is the same.",
    columns: [
      { title: "Of" },
      { title: "Answers", unit: "count" },
      { title: "Same verdict", unit: "percent" },
      { title: "Alpha", unit: "number" },
    ],
    rows: rows.flatMap(([title, found]) =>
      found ? [[title, found.items, 100 * found.raw, found.alpha ?? null]] : [],
    ),
  };
}

/** Coherence, Error and Appropriate Utterance as people judged them. No judge is named. */
export function peopleFindings(
  questions: readonly SheetQuestion[],
  judges: readonly Judge[],
  random: Random,
): Findings {
  const votes = new Map<string, boolean[]>();
  for (const { id, isCoherent } of judges.flatMap(({ verdicts }) => verdicts))
    votes.set(id, [...(votes.get(id) ?? []), isCoherent]);
  const judged = questions.flatMap((question) =>
    votes.has(question.id) ? { ...question, share: mean(votes.get(question.id)!.map(Number)) } : [],
  );
  const figures = Object.entries(SOURCES).flatMap(([source, title]) => {
    const own = judged.filter((question) => question.source === source);
    if (own.length === 0) return [];
    const tallies = own.map(({ dialogue, share }) => ({ dialogue, numerator: share, denominator: 1 }));
    return { title, answers: own.length, coherence: shareOf(tallies, random.fork(source)) };
  });
  const withRules = [...new Map(judged.map((question) => [question.id, question])).values()]
    .filter(({ share }) => share !== 0.5)
    .map(({ keepsRules, share }) => [keepsRules, share > 0.5]);
  const among = agreement([...votes.values()]);
  const who = judges.length === 1 ? "one person" : `${judges.length} people`;
  const found = figures.map(({ title, coherence }) => `${shownValue(coherence, "percent")} (${title})`);
  return {
    summary: [
      `As judged by ${who}, Coherence is ${found.join(", ")}.`,
      ...(among
        ? [`Two judges of one answer agree ${shownValue(100 * among.raw, "percent")} of the time.`]
        : []),
    ],
    method: [
      `People judged up to ${JUDGED_TURNS} held-out turns of the first split and ${JUDGED_TURNS} generated ones, without being told whose answer ` +
        "they read. An answer counts by the share of its judges who said that it makes sense.",
    ],
    blocks: [
      {
        kind: "table",
        name: "people",
        title: `Coherence and Error, as judged by ${who}`,
        note: "For the logged system and the generated dialogues, Coherence is also the graph paper's Appropriate Utterance.",
        columns: [
          { title: "Answers of" },
          { title: "Answers judged", unit: "count" },
          { title: "Coherence, by people", unit: "percent" },
          { title: "Error, by people", unit: "percent" },
        ],
        rows: figures.map(({ title, answers, coherence }) => [title, answers, coherence, errorOf(coherence)]),
      },
      agreementTable([...votes.values()], withRules),
    ],
    unmeasured: among ? [] : ["Agreement between judges needs two who judged the same answers."],
  };
}
