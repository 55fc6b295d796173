import type { Act, Dialogue, Turn } from "@turnwise/core-types";
import { type Domain, hasSystemRole, hasUserRole, mergeMeanings, type TrainingSet } from "@turnwise/dialogue";
import { isRecognized } from "../../measures/recognition.ts";
import type { Airing } from "./airings.ts";

/** One way in which a prompt can go wrong. */
export interface Trouble {
  readonly name: string;
  /** Follows "Prompts most often". */
  readonly verb: string;
  readonly note: string;
  /** A sentence on what the corpus would need, if it cannot show this trouble. */
  lacks(set: TrainingSet): string | undefined;
  /** Whether it happened; `undefined` where the airing cannot tell. */
  befell(airing: Airing, domain: Domain): boolean | undefined;
}

function userTurns({ dialogues }: TrainingSet): Turn[] {
  return dialogues.flatMap(({ turns }) => turns.filter(({ speaker }) => speaker === "user"));
}

function isLabelled({ acts, heard }: Turn): boolean {
  return acts !== undefined || (heard?.some(({ correct }) => correct !== undefined) ?? false);
}

export function topMeaning({ heard = [] }: Turn): readonly Act[] {
  return mergeMeanings(heard)[0]?.acts ?? [];
}

/** Whether the log has both what the system heard and what was meant. Where only some calls are labelled, the rest have no say. */
export function canBeJudged(turn: Turn, { selfLabelled, turns }: Dialogue): boolean {
  if (turn.heard === undefined || selfLabelled) return false;
  return isLabelled(turn) || turns.some((other) => other.speaker === "user" && isLabelled(other));
}

const misheard: Trouble = {
  name: "misheard",
  verb: "misheard",
  note: "Answers whose top hypothesis was not what the caller meant. Noise taken for speech counts, and so does speech outside the grammar.",
  lacks: ({ dialogues }) =>
    dialogues.some((dialogue) => dialogue.turns.some((turn) => canBeJudged(turn, dialogue)))
      ? undefined
      : "Mishearings and confusions need user turns with both `heard` (what the system understood) and `acts` (a label of what was meant, other than the system's own guess).",
  befell: ({ reply, dialogue }) =>
    reply && canBeJudged(reply, dialogue) ? !isRecognized(reply, topMeaning(reply)) : undefined,
};

const interrupted: Trouble = {
  name: "interrupted",
  verb: "interrupted",
  note: "Answers that began before the prompt had ended. The prompt may be longer than callers need, or noise may be setting off the barge-in.",
  lacks: (set) =>
    userTurns(set).some(({ bargeIn }) => bargeIn !== undefined)
      ? undefined
      : "Interruptions need `bargeIn` on the user turns that broke into a prompt, and no turn here has it.",
  befell: ({ reply }) => reply && reply.bargeIn !== undefined,
};

const silence: Trouble = {
  name: "silence",
  verb: "met with silence",
  note: "Answers that meant nothing: a time-out, noise, or words with no act in them.",
  lacks: (set) =>
    userTurns(set).some(({ acts }) => acts?.length === 0)
      ? undefined
      : "Silences need user turns whose `acts` are `[]`, and no turn here is one.",
  befell: ({ reply }) => reply && reply.acts?.length === 0,
};

function gaveResult({ turns }: Dialogue, domain: Domain): boolean {
  return turns.some(({ speaker, acts }) => speaker === "system" && hasSystemRole(domain, acts, "result"));
}

/** Many callers ring off without a goodbye once they have their answer, which is an ordinary end. */
function wasAbandoned(dialogue: Dialogue, domain: Domain): boolean {
  const { ending = "hung-up", success, turns } = dialogue;
  const hadGoodbye = turns
    .slice(-2)
    .some(({ speaker, acts }) =>
      (speaker === "system" ? hasSystemRole : hasUserRole)(domain, acts, "closing"),
    );
  return ending === "hung-up" && !hadGoodbye && !(success ?? gaveResult(dialogue, domain));
}

const hungUp: Trouble = {
  name: "hung-up",
  verb: "hung up on",
  note: "The last prompt of a call that ended with no goodbye from either side and with the caller unserved: the log marks it a failure or, with no mark, the system gave no result.",
  lacks: ({ dialogues, domain }) =>
    dialogues.some((dialogue) => dialogue.success !== undefined || gaveResult(dialogue, domain))
      ? undefined
      : "Telling a hang-up from an ordinary end needs `success` marks, or a system act with the role `result`; `--domain` can give one that role.",
  befell: ({ isLast, dialogue }, domain) => isLast && wasAbandoned(dialogue, domain),
};

export const TROUBLES: readonly Trouble[] = [misheard, interrupted, silence, hungUp];
