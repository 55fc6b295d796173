import { shapeOf } from "@turnwise/core-types";
import { userRole } from "../domain/domain.ts";
import type { UserRole } from "../domain/roles.ts";
import type { SystemState } from "../tracker/state.ts";

/** 0: not given. 1: given, with confidence above the threshold. 2: given, with less. */
export type RegisterCode = 0 | 1 | 2;

/** The pair (IR, S) of Eq. 6: all that the paper's manager knows of a dialogue. What a map leaves out is 0. */
export interface InteractionRegister {
  /** The shape of the last system response, if there has been one. */
  readonly lastResponse?: string;
  /** Eq. 1's verdict on the turn just heard, where a user model has given one. */
  readonly predictedAct?: string;
  /** Each slot that the user has given a value for. One that they have confirmed is 1. */
  readonly attributes: ReadonlyMap<string, RegisterCode>;
  /** Each slot that they have asked for and have yet to be told. */
  readonly requests: ReadonlyMap<string, RegisterCode>;
  /** The task-dependent act types of the turn just heard, such as a wish to start again. */
  readonly concepts: ReadonlyMap<string, RegisterCode>;
  /** The task-independent information of the turn just heard. */
  readonly affirmation: RegisterCode;
  readonly negation: RegisterCode;
  readonly notUnderstood: RegisterCode;
}

const CONFIDENCE_THRESHOLD = 0.5;
/** A request that only the tail of an N-best list holds has not been given. */
const LEAST_REQUEST = 0.2;

const TASK_INDEPENDENT: readonly (UserRole | undefined)[] = ["yes", "no", "not-understood"];

function codeOf(confidence: number): RegisterCode {
  return confidence > CONFIDENCE_THRESHOLD ? 1 : 2;
}

/** A view of the tracker's state in which values do not matter: only whether they were given, and how surely. */
export function interactionRegister(state: SystemState, predictedAct?: string): InteractionRegister {
  const { domain, frame, prompt, turn } = state;
  const attributes = new Map<string, RegisterCode>();
  for (const [slot, { stated }] of frame.slots) {
    if (stated !== undefined) attributes.set(slot, stated.confirmed ? 1 : codeOf(stated.confidence));
  }
  const requests = new Map<string, RegisterCode>();
  for (const [slot, confidence] of frame.requests) {
    if (confidence >= LEAST_REQUEST) requests.set(slot, codeOf(confidence));
  }

  const isReply = turn?.speaker === "user";
  const { acts = [], score = 1 } = (isReply ? turn.meanings[0] : undefined) ?? {};
  const codeOfRole = (role: UserRole): RegisterCode =>
    acts.some((act) => userRole(domain, act) === role) ? codeOf(score) : 0;
  const concepts = acts.filter((act) => !TASK_INDEPENDENT.includes(userRole(domain, act)));
  return {
    lastResponse: prompt && shapeOf([...prompt.acts, ...prompt.unspoken]),
    predictedAct,
    attributes,
    requests,
    concepts: new Map(concepts.map(({ type }) => [type, codeOf(score)])),
    affirmation: codeOfRole("yes"),
    negation: codeOfRole("no"),
    notUnderstood: isReply && acts.length === 0 ? codeOf(score) : codeOfRole("not-understood"),
  };
}

/** The MLPs' input: a bit for the last response, one for the predicted act, and one for each code but 0. */
export function registerBits(register: InteractionRegister): Map<string, string> {
  const bits = new Map<string, string>();
  const set = (name: string, value: RegisterCode | string | undefined): void => {
    if (value !== undefined && value !== 0) bits.set(name, String(value));
  };
  for (const [field, content] of Object.entries(register)) {
    if (content instanceof Map) for (const [name, code] of content) set(`${field} ${name}`, code);
    else set(field, content);
  }
  return bits;
}
