import type { Act, Dialogue, Turn } from "@turnwise/core-types";

function orderedAct({ type, slots }: Act): Act {
  return slots === undefined || Object.keys(slots).length === 0 ? { type } : { type, slots };
}

function orderedTurn(turn: Turn): Turn {
  return {
    speaker: turn.speaker,
    text: turn.text,
    start: turn.start,
    end: turn.end,
    subtask: turn.subtask,
    bargeIn: turn.bargeIn && { afterActs: turn.bargeIn.afterActs },
    acts: turn.acts?.map(orderedAct),
    asr: turn.asr?.map(({ text, score }) => ({ text, score })),
    heard: turn.heard?.map(({ acts, score, correct }) => ({ acts: acts.map(orderedAct), score, correct })),
  };
}

/** One line of the native format, with no line end. Fields come in one order, however the dialogue was built. */
export function formatDialogue(dialogue: Dialogue): string {
  const { id, caller, success, goal, synthetic, selfLabelled, ending, study, turns } = dialogue;
  return JSON.stringify({
    id,
    caller,
    success,
    goal: goal && { constraints: goal.constraints, requests: goal.requests },
    synthetic,
    selfLabelled,
    ending,
    study: study && { arm: study.arm, model: study.model, scenario: study.scenario, answers: study.answers },
    turns: turns.map(orderedTurn),
  } satisfies Dialogue);
}
