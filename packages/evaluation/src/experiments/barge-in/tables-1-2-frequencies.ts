import { type Dialogue, SILENCE, type Speaker, slotEntries, type Turn, UNKNOWN } from "@turnwise/core-types";
import { type Domain, groupOf, mainTypeOf } from "@turnwise/dialogue";
import type { Cell, TableBlock } from "../../report/report.ts";
import { PAPER, type Shares, TABLE_1, TABLE_2 } from "./paper.ts";

const SPEAKERS: readonly Speaker[] = ["system", "user"];

/** The commonest first. */
function sharesOf(names: readonly string[]): Shares {
  const counts = new Map<string, number>();
  for (const name of names) counts.set(name, (counts.get(name) ?? 0) + 1);
  return new Map(
    [...counts].sort(([, a], [, b]) => b - a).map(([name, count]) => [name, (100 * count) / names.length]),
  );
}

function frequencies(
  dialogues: readonly Dialogue[],
  heading: string,
  namesIn: (turn: Turn) => string[],
  paper: Record<Speaker, Shares> | undefined,
): Pick<TableBlock, "kind" | "columns" | "rows"> {
  const rows = SPEAKERS.flatMap((side) => {
    const ours = sharesOf(
      dialogues.flatMap(({ turns }) => turns.filter(({ speaker }) => speaker === side).flatMap(namesIn)),
    );
    return [...new Set([...ours.keys(), ...(paper?.[side].keys() ?? [])])].map((name): Cell[] => [
      side,
      name,
      ours.get(name) ?? 0,
      ...(paper ? [paper[side].get(name) ?? null] : []),
    ]);
  });
  const shares = (paper ? ["Here", "Paper"] : ["Share"]).map((title) => ({
    title,
    unit: "percent" as const,
  }));
  return { kind: "table", columns: [{ title: "Speaker" }, { title: heading }, ...shares], rows };
}

function typesIn({ speaker, acts }: Turn): string[] {
  if (acts?.length) return acts.map(({ type }) => mainTypeOf(type));
  return speaker === "user" ? [acts === undefined ? UNKNOWN : SILENCE] : [];
}

/** The paper's shares stand beside ours where the corpus is of its domain, and so has its acts and slots. */
export function frequencyTables(dialogues: readonly Dialogue[], domain: Domain): TableBlock[] {
  const isPapers = domain.name === PAPER.domain;
  const slotsIn = ({ acts = [] }: Turn): string[] =>
    acts.flatMap(slotEntries).flatMap(([slot]) => {
      if (!isPapers) return slot === domain.commandSlot ? [] : slot;
      return [slot, groupOf(domain, slot)].find((name) => TABLE_2.user.has(name)) ?? [];
    });
  const otherDomain = "The paper's shares are of Let's Go's own acts and slots, so they are not shown.";
  const tables: TableBlock[] = [
    {
      ...frequencies(dialogues, "Act type", typesIn, isPapers ? TABLE_1 : undefined),
      name: "act-types",
      title: "Act types (Table 1)",
      note: isPapers
        ? "Speech that no hypothesis fits is unknown here. The paper has no such row."
        : otherDomain,
    },
    {
      ...frequencies(dialogues, "Slot", slotsIn, isPapers ? TABLE_2 : undefined),
      name: "slots",
      title: "Slots (Table 2)",
      note: isPapers ? "Only the slots that the paper lists are counted." : otherDomain,
    },
  ];
  return tables.filter(({ rows }) => rows.length > 0);
}
