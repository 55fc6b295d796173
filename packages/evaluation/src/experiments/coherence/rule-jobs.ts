import type { ModelData } from "@turnwise/dialogue";
import type { Job } from "../../study/job.ts";
import type { SplitName } from "../../study/splits.ts";
import type { Study } from "../../study/study.ts";
import { type Answer, faultFinder, generatedAnswers, loggedAnswers, managerAnswers } from "./answers.ts";

/** The rules' verdicts on the answers of one dialogue. */
export interface Ruling {
  readonly dialogue: string;
  answers: number;
  /** The rule that each incoherent answer broke. */
  readonly faults: string[];
}

function rulingsOn(study: Study, answers: readonly Answer[]): Ruling[] {
  const faultOf = faultFinder(study);
  const rulings = new Map<string, Ruling>();
  for (const answer of answers) {
    const { dialogue } = answer;
    const ruling = rulings.get(dialogue) ?? { dialogue, answers: 0, faults: [] };
    const fault = faultOf(answer);
    ruling.answers++;
    if (fault !== undefined) ruling.faults.push(fault);
    rulings.set(dialogue, ruling);
  }
  return [...rulings.values()];
}

/** On a split's held-out turns: a manager's answers or, with no model, the logged ones. */
export const heldOutRulesJob: Job<{ readonly split: SplitName; readonly model?: ModelData }, Ruling[]> = {
  name: "coherence rules",
  run(study, { split, model }) {
    const logged = loggedAnswers(study, split);
    return rulingsOn(study, model === undefined ? logged : managerAnswers(study, model, logged));
  },
};

export const generatedRulesJob: Job<number, Ruling[]> = {
  name: "coherence rules, generated",
  run: (study, halving) => rulingsOn(study, generatedAnswers(study, halving)),
};
