import { actOf, type Dialogue, shapeOf, skeletonOf, slotEntries, type Turn } from "@turnwise/core-types";
import { type Domain, groupOf, type TrainingSet } from "@turnwise/dialogue";

/** One playing of a prompt at which the caller had the floor. */
export interface Airing {
  readonly dialogue: Dialogue;
  /** What the prompt is counted under. Absent where it has no acts, and no wording that may be quoted. */
  readonly prompt: string | undefined;
  /** Absent unless enough dialogues share it. */
  readonly wording: string | undefined;
  /** Absent where the call ended there. */
  readonly reply: Turn | undefined;
  /** No prompt comes after it. */
  readonly isLast: boolean;
}

/** An act that tells of more slots than this, such as a timetable entry, goes by its type alone. */
const MOST_SLOTS = 4;

/** The shape, with each slot's group in its place: to a bot's owner, `time.hour` and `time.minute` are one question. */
function promptName(domain: Domain, { acts = [] }: Turn): string | undefined {
  const grouped = skeletonOf(acts).map((act) => {
    const groups = new Set(slotEntries(act).map(([slot]) => groupOf(domain, slot)));
    return actOf(
      act.type,
      (groups.size > MOST_SLOTS ? ["…"] : [...groups]).map((group) => [group, null]),
    );
  });
  return acts.length === 0 ? undefined : shapeOf(grouped);
}

function wordingsIn({ turns }: Dialogue): string[] {
  return turns.flatMap(({ speaker, text }) => (speaker === "system" && text ? text : []));
}

/** Of system turns running, only the last leaves the floor to the caller; of user turns running, the first answers it. */
export function airingsOf({ dialogues, domain, privacy }: TrainingSet): Airing[] {
  const quotable = privacy.shared(dialogues.map(wordingsIn));
  return dialogues.flatMap((dialogue) => {
    const last = dialogue.turns.findLastIndex(({ speaker }) => speaker === "system");
    return dialogue.turns.flatMap((turn, index) => {
      const reply = dialogue.turns[index + 1];
      if (turn.speaker !== "system" || reply?.speaker === "system") return [];
      const wording = quotable.has(turn.text ?? "") ? turn.text : undefined;
      return {
        dialogue,
        prompt: promptName(domain, turn) ?? wording,
        wording,
        reply,
        isLast: index === last,
      };
    });
  });
}
