import { InputError } from "@turnwise/core-types";
import { formatCsv } from "@turnwise/corpus";
import { sha256 } from "@turnwise/dialogue";
import { summariseCorpus } from "../../report/corpus-summary.ts";
import type { Lab } from "../../study/lab.ts";
import { splitsOf } from "../../study/splits.ts";
import type { Study } from "../../study/study.ts";
import { SHEET_COLUMNS, VERDICT_COLUMN } from "./judgements.ts";
import { type Question, questionsJob } from "./sheet-job.ts";
import { answeringModel, MANAGERS } from "./sources.ts";

/** Questions that read the same have the same id, and one row. */
export interface SheetQuestion extends Question {
  readonly id: string;
}

/** Without it, Excel takes UTF-8 for the system's own encoding. */
const BYTE_ORDER_MARK = "\uFEFF";

async function digest(facts: unknown, length: number): Promise<string> {
  return (await sha256(new TextEncoder().encode(JSON.stringify(facts)))).slice(0, length);
}

/** How every id of a study's sheet starts. The letter keeps a spreadsheet from reading an id as a number. */
async function stampOf({ corpus, test, seed, splits }: Study): Promise<string> {
  const hashes = await Promise.all(
    [corpus, test].map(async (each) => each && (await summariseCorpus(each)).sha256),
  );
  return `t${await digest([hashes, seed, splits], 6)}-`;
}

function checkIds({ judgements = [] }: Study, isKnown: (id: string) => boolean, cause: string): void {
  for (const { file, verdicts } of judgements) {
    const stranger = verdicts.find(({ id }) => !isKnown(id));
    if (stranger !== undefined)
      throw new InputError(
        `${file}, line ${stranger.line}: no answer here has the id ${JSON.stringify(stranger.id)}. ${cause}`,
      );
  }
}

/** Refuses, before any training, judgements of another study's sheet. */
export async function checkJudgements(study: Study): Promise<void> {
  if (study.judgements === undefined) return;
  const stamp = await stampOf(study);
  checkIds(
    study,
    (id) => id.startsWith(stamp),
    "The sheet was written for another corpus, --test, --splits or --seed",
  );
}

export async function questionsOf(lab: Lab): Promise<SheetQuestion[]> {
  const [split] = splitsOf(lab.study, "folds");
  if (split === undefined) return [];
  const [stamp, wording, models] = await Promise.all([
    stampOf(lab.study),
    lab.model(split, { wording: "default" }),
    Promise.all(MANAGERS.map((method) => answeringModel(lab, split, method))),
  ]);
  const managers = models.flatMap((model, at) =>
    model === undefined ? [] : [[MANAGERS[at]!, model] as const],
  );
  const questions = await Promise.all(
    (await lab.once(questionsJob, { split, wording, managers }, split)).map(async (question) => ({
      ...question,
      id: stamp + (await digest([stamp, question.context, question.answer], 10)),
    })),
  );
  const ids = new Set(questions.map(({ id }) => id));
  checkIds(
    lab.study,
    (id) => ids.has(id),
    "The id was changed, or the sheet was written with another --domain, --database, --keep-rare or version of Turnwise",
  );
  return questions;
}

/** The CSV that people fill in. Ids are hashes, so their order is a shuffle and tells nothing of who answered. */
export async function judgingSheet(lab: Lab): Promise<string> {
  const questions = await questionsOf(lab);
  if (questions.length === 0)
    throw new InputError(
      "a judging sheet needs held-out dialogues with system turns that have `acts`, after the opening one",
    );
  const rows = new Map(questions.map(({ id, context, answer }) => [id, [id, context, answer, ""]]));
  const shuffled = [...rows.keys()].sort().map((id) => rows.get(id)!);
  return BYTE_ORDER_MARK + formatCsv([[...SHEET_COLUMNS, VERDICT_COLUMN], ...shuffled]);
}
