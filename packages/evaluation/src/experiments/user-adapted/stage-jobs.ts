import type { Dialogue } from "@turnwise/core-types";
import {
  type MaxentCaller,
  type MaxentRecognizer,
  Model,
  type ModelData,
  systemStates,
  type Tags,
  tagsOf,
  userStates,
} from "@turnwise/dialogue";
import type { ScoringJob } from "../../measures/measure-part.ts";
import { type Tally, tallyOf } from "../../measures/tallies.ts";
import { type Trial, trialOf } from "../../study/splits.ts";

/** How often each stage was right in one dialogue, and how often the commonest label in training would have been. */
export type StageTallies = Readonly<Record<keyof Tags, { readonly model: Tally; readonly commonest: Tally }>>;

/** The two stages' verdicts on a dialogue's user turn, by its index. */
type Verdicts = (dialogue: Dialogue) => (turn: number) => Tags | undefined;

function userTurnsOf({ turns }: Dialogue): number[] {
  return turns.flatMap(({ speaker }, index) => (speaker === "user" ? [index] : []));
}

function commonestTag({ set }: Trial, stage: keyof Tags): string | undefined {
  const counts = new Map<string, number>();
  for (const dialogue of set.dialogues) {
    for (const turn of userTurnsOf(dialogue)) {
      const tag = tagsOf(dialogue, turn, set.domain)[stage];
      if (tag !== undefined) counts.set(tag, (counts.get(tag) ?? 0) + 1);
    }
  }
  return [...counts].sort(([, a], [, b]) => b - a)[0]?.[0];
}

function stageJob(name: string, verdictsOf: (model: ModelData) => Verdicts): ScoringJob<StageTallies> {
  return {
    name,
    run(study, { split, model }) {
      const trial = trialOf(study, split);
      const commonest = { act: commonestTag(trial, "act"), subtask: commonestTag(trial, "subtask") };
      const verdicts = verdictsOf(model);
      return trial.test.map((dialogue) => {
        const verdictAt = verdicts(dialogue);
        const turns = userTurnsOf(dialogue).map((turn) => ({
          truth: tagsOf(dialogue, turn, model.domain),
          verdict: verdictAt(turn),
        }));
        const tallies = (stage: keyof Tags): StageTallies[keyof Tags] => {
          const known = turns.filter(({ truth }) => truth[stage] !== undefined);
          return {
            model: tallyOf(
              dialogue.id,
              known.map(({ truth, verdict }) => verdict?.[stage] === truth[stage]),
            ),
            commonest: tallyOf(
              dialogue.id,
              known.map(({ truth }) => commonest[stage] === truth[stage]),
            ),
          };
        };
        return { act: tallies("act"), subtask: tallies("subtask") };
      });
    },
  };
}

/** Eqs. 1–2 on the turn just heard. */
export const heardStagesJob: ScoringJob<StageTallies> = stageJob("stages-heard", (model) => {
  const { interpret } = new Model(model).part("recognizer") as MaxentRecognizer;
  return (dialogue) => {
    const states = systemStates(dialogue, model, "recognizer");
    return (turn) => interpret(states[turn + 1]!);
  };
});

/** Eqs. 1–2 on the history alone: before the turn is spoken, and before it is known whether it barges in. */
export const historyStagesJob: ScoringJob<StageTallies> = stageJob("stages-history", (model) => {
  const caller = new Model(model).part("caller") as MaxentCaller;
  return (dialogue) => {
    const states = userStates(dialogue, model.domain);
    return (turn) => caller.intention(states[turn]!, false);
  };
});
