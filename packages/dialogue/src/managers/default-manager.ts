import type { SystemState } from "../tracker/state.ts";
import {
  type ClassifierEnsemble,
  type ClassifierEnsembleData,
  fitClassifierEnsemble,
  loadClassifierEnsemble,
} from "../training/ensemble.ts";
import { FeatureBag } from "../training/feature-bag.ts";
import type { Method } from "../training/method.ts";
import { lacksActs } from "../training/needs.ts";
import { interactionRegister, registerBits } from "../user-adapted/interaction-register.ts";
import { chooserOf, decisionsOf } from "./decisions.ts";
import type { Manager } from "./manager.ts";

function featuresOf(state: SystemState): FeatureBag {
  return new FeatureBag([...registerBits(interactionRegister(state))].map((bit) => [bit.join(" "), 1]));
}

function managerOf(ensemble: ClassifierEnsemble): Manager {
  const choose = chooserOf(ensemble.labels);
  return {
    choices: (state) => choose(ensemble.probabilities(featuresOf(state))),
    toData: () => ensemble.toData(),
  };
}

export const defaultManager: Method<Manager> = {
  lacks: ({ dialogues }) => lacksActs(dialogues, "system"),
  train(set, random) {
    const examples = set.dialogues.map((dialogue) =>
      decisionsOf(dialogue, set).map(({ state, label }) => ({ features: featuresOf(state), label })),
    );
    return managerOf(fitClassifierEnsemble(examples, set.privacy, random, { inputDropout: 0.05 }));
  },
  load: (data) => managerOf(loadClassifierEnsemble(data as ClassifierEnsembleData)),
};
