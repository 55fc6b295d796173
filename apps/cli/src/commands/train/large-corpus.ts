import { setFlagsFromString } from "node:v8";
import type { Corpus, Turn } from "@turnwise/core-types";
import { turnCountOf } from "../../jobs/study.ts";

const LARGE_CORPUS_TURNS = 200_000;

export function isLarge(corpus: Corpus): boolean {
  return turnCountOf(corpus) >= LARGE_CORPUS_TURNS;
}

/** Left alone, a heap may grow to four times what it holds before it is swept. */
export function sweepOften(): void {
  setFlagsFromString("--heap-growing-percent=10");
}

/** The same corpus, with one copy of each text and each list of acts. Logs repeat most of them many times. */
export function compacted(corpus: Corpus): Corpus {
  const firsts = new Map<string, unknown>();
  const shared = <Part>(part: Part): Part => {
    const key = JSON.stringify(part);
    if (!firsts.has(key)) firsts.set(key, part);
    return firsts.get(key) as Part;
  };
  const compactedTurn = (turn: Turn): Turn => ({
    ...turn,
    text: shared(turn.text),
    acts: shared(turn.acts),
    asr: turn.asr?.map((each) => ({ ...each, text: shared(each.text) })),
    heard: turn.heard?.map((each) => ({ ...each, acts: shared(each.acts) })),
  });
  const dialogues = corpus.dialogues.map((each) => ({ ...each, turns: each.turns.map(compactedTurn) }));
  return { ...corpus, dialogues };
}
