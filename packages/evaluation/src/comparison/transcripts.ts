import { type Act, type Dialogue, formatActs, shapeOf, type Turn } from "@turnwise/core-types";
import { RARE_VALUE, type TrainingSet } from "@turnwise/dialogue";
import type { Random } from "@turnwise/numerics";
import { misheardAs } from "../measures/misheard.ts";
import type { TranscriptLine, TranscriptsBlock } from "../report/report.ts";

/** Dialogues to show, and the logs that decide what of them may be quoted. */
export interface Exhibit {
  readonly name: string;
  readonly dialogues: readonly Dialogue[];
  readonly logs: Pick<TrainingSet, "dialogues" | "privacy">;
}

/** Where each pair stands among its set's dialogues, from the shortest to the longest. */
const PAIRS = [
  { name: "shorter", title: "A shorter dialogue of each set", place: 0.25 },
  { name: "typical", title: "A dialogue of median length from each set", place: 0.5 },
];
const MOST_LINES = 24;

function lineMaker({ dialogues, privacy }: Exhibit["logs"]): (turn: Turn) => TranscriptLine {
  const wordingOf = ({ text }: Turn): string | undefined => text?.trim().toLowerCase();
  const sharedTexts = privacy.shared(dialogues.map(({ turns }) => turns.map(wordingOf)));
  const shown = (acts: readonly Act[] | undefined): string =>
    acts?.length ? formatActs(privacy.maskActs(acts)) : shapeOf(acts);
  return (turn) => {
    const { speaker, acts, text, bargeIn } = turn;
    const mistake = misheardAs(turn);
    const remarks = [
      bargeIn && `broke in during act ${bargeIn.afterActs}`,
      mistake && `heard as ${shown(mistake)}`,
    ];
    return {
      speaker,
      acts: shown(acts),
      text: privacy.fewestDialogues === 1 || sharedTexts.has(wordingOf(turn)) ? text : undefined,
      remark: remarks.filter(Boolean).join("; ") || undefined,
    };
  };
}

/** Dialogues side by side, chosen by their length alone. They have no id, and no rare value or wording. */
export function transcriptBlocks(exhibits: readonly Exhibit[], random: Random): TranscriptsBlock[] {
  const bySet = exhibits.map(({ name, dialogues, logs }, at) => {
    const byLength = random
      .fork(at)
      .shuffled(dialogues)
      .sort((a, b) => a.turns.length - b.turns.length);
    const lineOf = lineMaker(logs);
    return PAIRS.map(({ place }) => {
      const { turns } = byLength[Math.floor(place * byLength.length)]!;
      return {
        title: turns.length > MOST_LINES ? `${name}: the first ${MOST_LINES} of ${turns.length} turns` : name,
        lines: turns.slice(0, MOST_LINES).map(lineOf),
      };
    });
  });
  const fewest = Math.max(...exhibits.map(({ logs }) => logs.privacy.fewestDialogues));
  return PAIRS.map(({ name, title }, at) => ({
    kind: "transcripts",
    name: `${name}-transcripts`,
    title,
    note:
      fewest > 1
        ? `Words are shown only where ${fewest} logged dialogues share them, and \`${RARE_VALUE}\` stands for a value that fewer do.`
        : undefined,
    transcripts: bySet.map((transcripts) => transcripts[at]!),
  }));
}
