import type { Corpus, Speaker } from "@turnwise/core-types";
import { formatDialogue } from "@turnwise/corpus";
import { sha256 } from "@turnwise/dialogue";
import type { CorpusSummary } from "./report.ts";

export async function summariseCorpus({ name, format, dialogues }: Corpus): Promise<CorpusSummary> {
  const turnsOf = (side: Speaker): number =>
    dialogues.reduce((sum, { turns }) => sum + turns.filter(({ speaker }) => speaker === side).length, 0);
  const native = dialogues.map((dialogue) => `${formatDialogue(dialogue).trimEnd()}\n`).join("");
  return {
    name,
    format,
    synthetic: dialogues.some(({ synthetic }) => synthetic),
    dialogues: dialogues.length,
    systemTurns: turnsOf("system"),
    userTurns: turnsOf("user"),
    sha256: await sha256(new TextEncoder().encode(native)),
  };
}
