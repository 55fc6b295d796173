import { formatActs, parseActs } from "@turnwise/core-types";
import type { Method } from "../training/method.ts";
import { lacksActs } from "../training/needs.ts";
import { countSharing } from "../training/privacy.ts";
import type { Recognizer } from "./recognizer.ts";

/** What to answer with no N-best list, and how often that was right. */
type Guess = readonly [acts: string, share: number];

function recognizerOf(guess: Guess): Recognizer {
  const fallback = [{ acts: parseActs(guess[0]), score: guess[1] }];
  return {
    recognize: ({ reply }) => [...(reply?.meanings.length ? reply.meanings : fallback)],
    toData: () => guess,
  };
}

/** The baseline: the meaning with the highest summed score or, where there is no list, the commonest meaning. */
export const topHypothesisRecognizer: Method<Recognizer> = {
  lacks: ({ dialogues, hearing }) => (hearing.heard ? undefined : lacksActs(dialogues, "user")),
  train({ dialogues, privacy }) {
    const unheard = dialogues.flatMap(({ turns }) =>
      turns.flatMap(({ speaker, acts, heard }) =>
        speaker === "user" && acts !== undefined && !heard?.length
          ? [[formatActs(privacy.maskActs(acts))]]
          : [],
      ),
    );
    const [acts, count] = [...countSharing(unheard)].sort(([, a], [, b]) => b - a)[0] ?? ["", 0];
    return recognizerOf([acts, count / Math.max(1, unheard.length)]);
  },
  load: (data) => recognizerOf(data as Guess),
};
