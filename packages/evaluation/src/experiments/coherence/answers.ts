import { type Act, type Dialogue, slotEntries } from "@turnwise/core-types";
import {
  Model,
  type ModelData,
  type Setting,
  type SystemState,
  someTurn,
  systemStates,
} from "@turnwise/dialogue";
import { Random } from "@turnwise/numerics";
import { faultOf } from "../../measures/coherence-rules.ts";
import { FEWEST_CALLS } from "../../measures/estimates.ts";
import { matchingTurns } from "../../measures/matching.ts";
import { type SplitName, trialOf } from "../../study/splits.ts";
import type { Study } from "../../study/study.ts";
import { walkerOf } from "../ipr-graph/generation-job.ts";
import { halvesLack, halvesOf } from "../ipr-graph/halves.ts";

/** What a system said or would say at one turn, and what it knew there. */
export interface Answer {
  readonly dialogue: string;
  readonly state: SystemState;
  readonly acts: readonly Act[];
}

export function hasUserSlots({ corpus }: Study): boolean {
  return someTurn(corpus.dialogues, "user", ({ acts = [] }) =>
    acts.some((act) => slotEntries(act).length > 0),
  );
}

export function faultFinder(study: Study): (answer: Answer) => string | undefined {
  const hasSlots = hasUserSlots(study);
  return ({ acts, state }) => faultOf(acts, state, hasSlots);
}

/** A logged turn with no acts is as likely unlabelled as silent, so it is not judged. */
function answersIn(dialogues: readonly Dialogue[], setting: Setting): Answer[] {
  return dialogues.flatMap((dialogue) => {
    const states = systemStates(dialogue, setting, "manager");
    return matchingTurns(dialogue)
      .map((turn) => ({ dialogue: dialogue.id, state: states[turn]!, acts: dialogue.turns[turn]!.acts! }))
      .filter(({ acts }) => acts.length > 0);
  });
}

export function loggedAnswers(study: Study, split: SplitName): Answer[] {
  const { set, test } = trialOf(study, split);
  return answersIn(test, set);
}

/** What a manager would say in the place of each answer: its likeliest choice that can be given values. */
export function managerAnswers({ seed }: Study, data: ModelData, logged: readonly Answer[]): Answer[] {
  const model = new Model(data);
  return logged.map(({ dialogue, state }) => {
    const filling = model
      .part("filler")
      .begin(state, Random.fromSeed(seed).fork("coherence", dialogue, state.length));
    const choices = filling.informed(model.part("manager").choices(state)).sort((a, b) => b.score - a.score);
    for (const choice of choices) {
      const acts = filling.fill(choice.acts);
      if (acts !== undefined) return { dialogue, state, acts };
    }
    return { dialogue, state, acts: [] };
  });
}

/** The system's turns in the graph paper's generated dialogues; none where the corpus cannot be halved. */
export function generatedAnswers(study: Study, halving: number): Answer[] {
  if (study.corpus.dialogues.length < 2 * FEWEST_CALLS) return [];
  const halves = halvesOf(study, halving);
  if (halvesLack(halves) !== undefined) return [];
  const dialogues = walkerOf(
    study,
    halving,
    halves,
  )("uniform").map(({ dialogue }) => ({
    ...dialogue,
    id: `${halving} ${dialogue.id}`,
  }));
  return answersIn(dialogues, { ...halves.system, hearing: { asr: false, heard: true } });
}
