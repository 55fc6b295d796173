import type { Dialogue } from "@turnwise/core-types";
import type { SparseVector } from "@turnwise/numerics";
import { derived } from "../tracker/derived.ts";
import { systemStates } from "../tracker/replay.ts";
import type { HeardReply, Listener } from "../tracker/seats.ts";
import type { SystemState } from "../tracker/state.ts";
import { shapeLabelOf } from "../training/shape-labels.ts";
import type { Setting } from "../training/training-set.ts";
import { featuresOf, type UserModelOptions } from "./turn-features.ts";
import { type Intention, type TaggedTurn, type TwoStageModel, tagsOf } from "./two-stage-model.ts";

/** What the user model makes of a reply. */
export interface Interpretation extends Intention {
  readonly features: SparseVector;
}

/** Interprets the reply that a state ends with; there is nothing to say of a state that ends otherwise. */
export type Interpreter = (state: SystemState) => Interpretation | undefined;

/** A dialogue's user turns as the system heard them, to learn from. Earlier turns carry their true act tags. */
export function heardTurnsOf(
  dialogue: Dialogue,
  setting: Setting,
  listener: Listener,
  options: UserModelOptions,
): TaggedTurn[] {
  const { turns } = dialogue;
  const states = systemStates(dialogue, setting, listener);
  return turns.flatMap(({ speaker }, index) => {
    if (speaker !== "user") return [];
    const state = states[index + 1]!;
    const tagAt = (at: SystemState): string | undefined =>
      at === state ? undefined : shapeLabelOf(turns[at.length - 1]!.acts);
    return { features: featuresOf(state, tagAt, options), ...tagsOf(dialogue, index, setting.domain) };
  });
}

/** Eqs. 1–2 along a dialogue. Earlier turns carry the model's own verdicts, as their true acts are unknown. */
export function interpreterOf(model: TwoStageModel, options: UserModelOptions): Interpreter {
  const interpret: Interpreter = derived<HeardReply, Interpretation | undefined>(
    () => undefined,
    (_, state) => {
      if (state.turn?.speaker !== "user") return undefined;
      const bag = featuresOf(state, (at) => (at === state ? undefined : interpret(at)?.act), options);
      const features = model.vocabulary.encode(bag);
      return { ...model.intentionOf(features), features };
    },
  );
  return interpret;
}
