import { countSharing, type Domain } from "@turnwise/dialogue";
import type { Random } from "@turnwise/numerics";
import { estimateOf, tallyOf } from "../../measures/tallies.ts";
import { type Estimate, type Findings, type TableBlock, unmeasured } from "../../report/report.ts";
import { shownValue } from "../../report/shown-figures.ts";
import type { Airing } from "./airings.ts";
import type { Trouble } from "./troubles.ts";

/** A rate from less than this says too little. */
const FEWEST = { airings: 20, troubledDialogues: 3 };
const PROMPTS_LISTED = 6;
const WORDS_MENTIONED = 14;

export const RANKING_RULE =
  `A prompt is ranked once it has played ${FEWEST.airings} times and gone wrong in ` +
  `${FEWEST.troubledDialogues} dialogues.`;

interface Outcome extends Airing {
  readonly befell: boolean;
}

function timesIn(outcomes: readonly Outcome[]): number {
  return outcomes.filter(({ befell }) => befell).length;
}

function isRankable(outcomes: readonly Outcome[]): boolean {
  const troubled = new Set(outcomes.filter(({ befell }) => befell).map(({ dialogue }) => dialogue));
  return outcomes.length >= FEWEST.airings && troubled.size >= FEWEST.troubledDialogues;
}

function rateOf(outcomes: readonly Outcome[], random: Random): Estimate {
  const tallies = outcomes.map(({ dialogue, befell }) => tallyOf(dialogue.id, [befell]));
  return estimateOf(tallies, random)!;
}

function commonestWording(outcomes: readonly Outcome[]): string {
  const counts = countSharing(outcomes.map(({ wording }) => (wording === undefined ? [] : [wording])));
  return [...counts].sort(([, a], [, b]) => b - a)[0]?.[0] ?? "";
}

/** A prompt at the end of a sentence: by how it begins, where its words may be quoted. */
function mentionOf({ prompt, wording }: { prompt: string; wording: string }): string {
  if (wording === "") return `\`${prompt}\`.`;
  const words = wording.trim().split(/\s+/);
  return `“${words.slice(0, WORDS_MENTIONED).join(" ")}${words.length > WORDS_MENTIONED ? "…" : ""}”`;
}

function groupedByPrompt(outcomes: readonly Outcome[]): Map<string, Outcome[]> {
  const byPrompt = new Map<string, Outcome[]>();
  for (const outcome of outcomes) {
    if (outcome.prompt === undefined) continue;
    if (!byPrompt.has(outcome.prompt)) byPrompt.set(outcome.prompt, []);
    byPrompt.get(outcome.prompt)!.push(outcome);
  }
  return byPrompt;
}

/** The prompts that one trouble befalls most often, beside all prompts together. */
export function worstPrompts(
  trouble: Trouble,
  airings: readonly Airing[],
  domain: Domain,
  random: Random,
): Findings {
  const { name, verb, note } = trouble;
  const outcomes = airings.flatMap((airing) => {
    const befell = trouble.befell(airing, domain);
    return befell === undefined ? [] : { ...airing, befell };
  });
  // The lower end of its interval ranks a prompt, so that a rare one does not lead by luck.
  const worst = [...groupedByPrompt(outcomes)]
    .filter(([, own]) => isRankable(own))
    .map(([prompt, own]) => ({
      prompt,
      wording: commonestWording(own),
      own,
      rate: rateOf(own, random.fork("prompt", prompt)),
    }))
    .sort((a, b) => b.rate.low - a.rate.low)
    .slice(0, PROMPTS_LISTED);
  if (worst.length === 0) {
    const times = timesIn(outcomes);
    return times === 0 && outcomes.length >= FEWEST.airings
      ? { ...unmeasured(), summary: [`No prompt is ${verb}.`] }
      : unmeasured(
          `Prompts are ${verb} ${times} of ${outcomes.length} times, too few to rank. ${RANKING_RULE}`,
        );
  }
  const all = {
    prompt: "All prompts",
    wording: "",
    own: outcomes,
    rate: rateOf(outcomes, random.fork("all")),
  };
  const isWorded = worst.some(({ prompt, wording }) => wording !== "" && wording !== prompt);
  const table: TableBlock = {
    kind: "table",
    name,
    title: `Prompts most often ${verb}`,
    note,
    columns: [
      { title: "Prompt" },
      { title: "Rate", unit: "percent" },
      { title: "Times", unit: "count" },
      { title: "Out of", unit: "count" },
      ...(isWorded ? [{ title: "A common wording" }] : []),
    ],
    rows: [...worst, all].map(({ prompt, wording, own, rate }) => [
      prompt,
      rate,
      timesIn(own),
      own.length,
      ...(isWorded ? [wording] : []),
    ]),
  };
  const [first, overall] = [worst[0]!, all].map(({ rate }) => shownValue(rate, "percent"));
  const summary = `Prompts are ${verb} ${overall} of the time. First on the list, at ${first}, is ${mentionOf(worst[0]!)}`;
  return { summary: [summary], method: [], blocks: [table], unmeasured: [] };
}
