import type { Act, Dialogue } from "@turnwise/core-types";

/** For each context: how often callers spoke there, and how often they could have. */
export type BreakInCounts = readonly (readonly [context: string, spoke: number, chances: number])[];

/** How many chances the wider context's rate is worth. */
const PRIOR_CHANCES = 5;

/** Widest first: any act, the type of the act under way, and the types of all the acts begun. */
function contextsOf(begun: readonly Act[]): string[] {
  return ["", `during ${begun.at(-1)?.type}`, `after ${begun.map(({ type }) => type).join("&")}`];
}

export function countBreakIns(dialogues: readonly Dialogue[]): BreakInCounts {
  const counts = new Map<string, [string, number, number]>();
  for (const { turns } of dialogues) {
    for (const [at, { speaker, bargeIn }] of turns.entries()) {
      const prompt = turns[at - 1];
      if (speaker !== "user" || prompt?.speaker !== "system") continue;
      const heard = prompt.acts?.slice(0, bargeIn && Math.max(1, bargeIn.afterActs)) ?? [];
      for (let begun = 1; begun <= heard.length; begun++) {
        const speaks = Number(bargeIn !== undefined && begun === heard.length);
        for (const context of contextsOf(heard.slice(0, begun))) {
          const [, spoke = 0, chances = 0] = counts.get(context) ?? [];
          counts.set(context, [context, spoke + speaks, chances + 1]);
        }
      }
    }
  }
  return [...counts.values()];
}

/** The chance that a caller who has listened so far speaks over the last act begun. The paper has no barge-in. */
export function breakInChance(counts: BreakInCounts): (begun: readonly Act[]) => number {
  const byContext = new Map(counts.map((row) => [row[0], row]));
  return (begun) => {
    let chance = 0;
    for (const context of contextsOf(begun)) {
      const [, spoke = 0, chances = 0] = byContext.get(context) ?? [];
      chance = (spoke + PRIOR_CHANCES * chance) / (chances + PRIOR_CHANCES);
    }
    return chance;
  };
}
