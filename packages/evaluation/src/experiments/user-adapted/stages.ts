import type { Random } from "@turnwise/numerics";
import { type Measured, measurePart } from "../../measures/measure-part.ts";
import { estimateOf } from "../../measures/tallies.ts";
import type { Estimate, Findings } from "../../report/report.ts";
import type { Lab } from "../../study/lab.ts";
import type { SplitName } from "../../study/splits.ts";
import { heardStagesJob, historyStagesJob, type StageTallies } from "./stage-jobs.ts";

const USES = [
  { part: "recognizer", job: heardStagesJob, input: "the turn just heard" },
  { part: "caller", job: historyStagesJob, input: "the history alone" },
] as const;

const STAGES = [
  { stage: "act", title: "Act (Eq. 1)" },
  { stage: "subtask", title: "Subtask (Eq. 2)" },
] as const;

interface Row {
  readonly stage: keyof StageTallies;
  readonly title: string;
  readonly accuracy: Estimate;
  readonly commonest: Estimate | null;
}

function rowsOf({ results }: Measured<StageTallies>, random: Random): Row[] {
  return STAGES.flatMap(({ stage, title }) => {
    const estimate = (of: "model" | "commonest"): Estimate | null =>
      estimateOf(
        results.map((tallies) => tallies[stage][of]),
        random.fork(stage, of),
      );
    const accuracy = estimate("model");
    return accuracy === null ? [] : { stage, title, accuracy, commonest: estimate("commonest") };
  });
}

/** The accuracy of the two MaxEnt stages. */
export async function stageFindings(
  lab: Lab,
  splits: readonly SplitName[],
  random: Random,
): Promise<Findings> {
  const uses = await Promise.all(
    USES.map(async ({ part, job, input }) => {
      const measured = await measurePart(lab, splits, { part, method: "maxent" }, job);
      return { input, lacks: measured.lacks, rows: rowsOf(measured, random.fork(part)) };
    }),
  );
  const shown = uses.filter(({ rows }) => rows.length > 0);
  const table = {
    kind: "table",
    name: "stages",
    title: "Accuracy of the user model's two stages",
    note:
      "An act is right when its shape is, and speech outside the grammar is a shape of its own. A user turn " +
      "serves the subtask of the system turn that answers it. The paper gives no figures for the stages.",
    columns: [
      { title: "Stage" },
      { title: "From" },
      { title: "Accuracy", unit: "percent" },
      { title: "Always the commonest", unit: "percent" },
    ],
    rows: shown.flatMap(({ input, rows }) =>
      rows.map(({ title, accuracy, commonest }) => [title, input, accuracy, commonest]),
    ),
  } as const;
  return {
    summary: shown.map(({ input, rows }) => {
      const shares = rows.map(({ stage, accuracy }) => `the ${stage} of ${accuracy.value.toFixed(1)}%`);
      return `From ${input}, the user model finds ${shares.join(" and ")} of user turns.`;
    }),
    method: [],
    blocks: shown.length > 0 ? [table] : [],
    unmeasured: uses.flatMap(({ input, lacks }) =>
      lacks === undefined ? [] : `The user model's accuracy from ${input} needs ${lacks}.`,
    ),
  };
}
