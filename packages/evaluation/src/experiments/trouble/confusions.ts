import { type Act, formatActs, meaningKey } from "@turnwise/core-types";
import { countSharing, type TrainingSet } from "@turnwise/dialogue";
import type { Random } from "@turnwise/numerics";
import { isRecognized } from "../../measures/recognition.ts";
import { estimateOf, tallyOf } from "../../measures/tallies.ts";
import type { TableBlock } from "../../report/report.ts";
import { canBeJudged, topMeaning } from "./troubles.ts";

const CONFUSIONS_LISTED = 12;

/** What callers meant against what the system heard, for the commonest pairs that may be quoted. */
export function confusionTable({ dialogues, privacy }: TrainingSet, random: Random): TableBlock | undefined {
  const byDialogue = dialogues.map((dialogue) =>
    dialogue.turns.flatMap((turn) => {
      if (turn.acts === undefined || !canBeJudged(turn, dialogue)) return [];
      const [meant, heard] = [turn.acts, topMeaning(turn)];
      const meaning = meaningKey(meant);
      const confusion = isRecognized(turn, heard) ? undefined : JSON.stringify([meaning, meaningKey(heard)]);
      return { dialogue: dialogue.id, meant, heard, meaning, confusion };
    }),
  );
  const turns = byDialogue.flat();
  const quotable = privacy.shared(byDialogue.map((own) => own.map(({ confusion }) => confusion)));
  const commonest = [...countSharing(turns.map(({ confusion }) => (confusion ? [confusion] : [])))]
    .filter(([confusion]) => quotable.has(confusion))
    .sort(([, a], [, b]) => b - a)
    .slice(0, CONFUSIONS_LISTED);
  if (commonest.length === 0) return undefined;
  const quoted = (acts: readonly Act[]): string =>
    acts.length === 0 ? "nothing" : formatActs(privacy.maskActs(acts));
  return {
    kind: "table",
    name: "confusions",
    title: "The commonest confusions",
    note: "What the caller meant, and the system's top hypothesis. The rate is out of all the times that callers meant it.",
    columns: [
      { title: "Meant" },
      { title: "Heard" },
      { title: "Rate", unit: "percent" },
      { title: "Times", unit: "count" },
    ],
    rows: commonest.map(([confusion, times]) => {
      const { meant, heard, meaning } = turns.find((turn) => turn.confusion === confusion)!;
      const tallies = turns
        .filter((turn) => turn.meaning === meaning)
        .map((turn) => tallyOf(turn.dialogue, [turn.confusion === confusion]));
      return [quoted(meant), quoted(heard), estimateOf(tallies, random.fork(confusion)), times];
    }),
  };
}
