import { type MaxentData, maxent } from "@turnwise/maxent";
import { type Classifier, topLabel } from "@turnwise/numerics";
import { subtaskOf } from "../domain/subtasks.ts";
import { decisionsOf } from "../managers/decisions.ts";
import type { Manager } from "../managers/manager.ts";
import type { Scored } from "../tracker/seats.ts";
import type { SystemState } from "../tracker/state.ts";
import type { Method } from "../training/method.ts";
import { lacksActs } from "../training/needs.ts";
import { type InteractionRegister, interactionRegister, registerBits } from "./interaction-register.ts";
import { type Interpreter, interpreterOf } from "./interpretation.ts";
import { trainNextTurn, trainUserModel } from "./out-of-fold.ts";
import { type Combiner, combinerOf, fitSubtaskMlps, type SubtaskMlpsData } from "./subtask-mlps.ts";
import type { UserModelOptions } from "./turn-features.ts";
import { type TwoStageData, TwoStageModel } from "./two-stage-model.ts";

/** What the manager takes from the user model. The paper takes the act and the subtask. */
export interface Design {
  /** Eq. 1's verdict is part of the register. */
  readonly act: boolean;
  /** There is an MLP for each subtask, weighted by Eq. 2. */
  readonly subtask: boolean;
  /** The MLPs also get a prediction of the user's next turn. */
  readonly nextTurn: boolean;
}

interface ManagerData {
  readonly design: Design;
  readonly userModel?: TwoStageData;
  readonly nextTurn?: MaxentData;
  readonly networks: SubtaskMlpsData;
}

/** Names the MLP that decides where no subtask is predicted, as when the system opens or speaks twice running. */
const GENERAL = "";

const PAPER_OPTIONS: UserModelOptions = {};

function inputOf(
  state: SystemState,
  act: string | undefined,
  nextTurn: string | undefined,
): Map<string, string> {
  const bits = registerBits(interactionRegister(state, act));
  return nextTurn === undefined ? bits : bits.set("nextTurn", nextTurn);
}

/** Eq. 6, approximated by MLPs over the Interaction Register. */
export class UserAdaptedManager implements Manager {
  readonly #interpret: Interpreter;
  readonly #data: ManagerData;
  readonly #nextTurn: Classifier | undefined;
  readonly #combine: Combiner;

  constructor(data: ManagerData, options: UserModelOptions) {
    const { userModel, nextTurn, networks } = data;
    this.#interpret = userModel ? interpreterOf(TwoStageModel.fromData(userModel), options) : () => undefined;
    this.#data = data;
    this.#nextTurn = nextTurn && maxent.fromData(nextTurn);
    this.#combine = combinerOf(networks);
  }

  /** The register that it decides from. */
  register(state: SystemState): InteractionRegister {
    return interactionRegister(state, this.#data.design.act ? this.#interpret(state)?.act : undefined);
  }

  choices(state: SystemState): Scored[] {
    const { design } = this.#data;
    const found = this.#interpret(state);
    const nextTurn = found && this.#nextTurn && topLabel(this.#nextTurn, found.features).label;
    const weights = design.subtask && found?.subtask !== undefined ? found.subtasks : new Map([[GENERAL, 1]]);
    return this.#combine(inputOf(state, design.act ? found?.act : undefined, nextTurn), weights);
  }

  toData(): ManagerData {
    return this.#data;
  }
}

/** The paper's manager or, with a `design` that departs from it, one of its ablations. */
export function userAdaptedManager(
  departures: Partial<Design> = {},
  options: UserModelOptions = PAPER_OPTIONS,
): Method<UserAdaptedManager> {
  const design: Design = { act: true, subtask: true, nextTurn: false, ...departures };
  const hasUserModel = design.act || design.subtask || design.nextTurn;
  return {
    lacks: ({ dialogues }) =>
      lacksActs(dialogues, "system") ?? (hasUserModel ? lacksActs(dialogues, "user") : undefined),
    train(set, random) {
      const user = hasUserModel ? trainUserModel(set, options) : undefined;
      const next = design.nextTurn ? trainNextTurn(user!) : undefined;
      const examples = set.dialogues.map((dialogue, index) =>
        decisionsOf(dialogue, set).map(({ state, label, turn }) => {
          const verdict = user?.verdicts[index]?.[state.length];
          return {
            features: inputOf(
              state,
              design.act ? verdict?.act : undefined,
              next?.predictions[index]?.[state.length],
            ),
            // The logged subtask only says which MLP learns the turn. It is no input.
            subtask: design.subtask && verdict !== undefined ? subtaskOf(set.domain, turn) : GENERAL,
            label,
          };
        }),
      );
      const networks = fitSubtaskMlps(examples, random);
      const data = { design, userModel: user?.model.toData(), nextTurn: next?.classifier.toData(), networks };
      return new UserAdaptedManager(data, options);
    },
    load: (data) => new UserAdaptedManager(data as ManagerData, options),
  };
}
