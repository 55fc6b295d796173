import { type Act, formatActs, type Speaker } from "@turnwise/core-types";
import { Model, type ModelData, recentTurns, type SystemState } from "@turnwise/dialogue";
import { Random } from "@turnwise/numerics";
import type { Job } from "../../study/job.ts";
import type { SplitName } from "../../study/splits.ts";
import { HALVINGS } from "../ipr-graph/halves.ts";
import { type Answer, faultFinder, generatedAnswers, loggedAnswers, managerAnswers } from "./answers.ts";
import { GENERATED, LOGGED } from "./sources.ts";

/** An answer as a judge reads it, and what they are not told. It quotes the logs. */
export interface Question {
  readonly context: string;
  readonly answer: string;
  readonly source: string;
  readonly dialogue: string;
  readonly keepsRules: boolean;
}

interface Drawing {
  readonly split: SplitName;
  readonly wording: ModelData;
  readonly managers: readonly (readonly [method: string, model: ModelData])[];
}

/** Of held-out turns, which every system answers, and of generated ones. */
export const JUDGED_TURNS = 100;
const CONTEXT_TURNS = 12;
const MEANINGS_SHOWN = 3;

type Say = (speaker: Speaker, acts: readonly Act[]) => string;

function notation(acts: readonly Act[]): string {
  return formatActs(acts) || "nothing";
}

function line(words: string, meaning: string): string {
  return words === meaning ? `[${meaning}]` : `${words} [${meaning}]`.trimStart();
}

/** The dialogue as the system knew it: an answer is judged by what was heard, not by what was meant. */
function contextOf(state: SystemState, say: Say): string {
  const lines = recentTurns(state, CONTEXT_TURNS).map((turn) => {
    if (turn.speaker === "system")
      return `System: ${line(turn.text ?? say("system", turn.acts), notation(turn.acts))}`;
    const meanings = turn.meanings.slice(0, MEANINGS_SHOWN).map(({ acts }) => acts);
    const words = turn.words[0]?.text ?? (meanings[0] ? say("user", meanings[0]) : "");
    return `Caller: ${line(words, meanings.map(notation).join(", or ") || "nothing")}`;
  });
  return [...(state.length > CONTEXT_TURNS ? ["(earlier turns left out)"] : []), ...lines.reverse()].join(
    "\n",
  );
}

/** Draws the answers that people are asked to judge. */
export const questionsJob: Job<Drawing, Question[]> = {
  name: "coherence questions",
  run(study, { split, wording, managers }) {
    const random = Random.fromSeed(study.seed).fork("judging sheet");
    const phrases = new Model(wording).part("wording");
    // Logged answers too get their words from the templates, so the same acts read the same whoever chose them.
    const say: Say = (speaker, acts) => phrases.say(speaker, acts, random.fork(formatActs(acts)));
    const faultOf = faultFinder(study);
    const asked = (source: string, answers: readonly Answer[]): Question[] =>
      answers.map((answer) => ({
        context: contextOf(answer.state, say),
        answer: line(say("system", answer.acts), notation(answer.acts)),
        source,
        dialogue: answer.dialogue,
        keepsRules: faultOf(answer) === undefined,
      }));
    const logged = random.fork(LOGGED).shuffled(loggedAnswers(study, split)).slice(0, JUDGED_TURNS);
    const generated = Array.from({ length: HALVINGS }, (_, halving) =>
      random
        .fork(GENERATED, halving)
        .shuffled(generatedAnswers(study, halving))
        .slice(0, JUDGED_TURNS / HALVINGS),
    );
    return [
      ...asked(LOGGED, logged),
      ...managers.flatMap(([method, model]) => asked(method, managerAnswers(study, model, logged))),
      ...asked(GENERATED, generated.flat()),
    ];
  },
};
