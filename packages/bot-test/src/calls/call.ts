import { type Act, actOf, type Dialogue, InputError, slotEntries } from "@turnwise/core-types";
import {
  type CallOptions,
  callOf,
  callRandom,
  completed,
  converse,
  type Domain,
  type Model,
  type SystemMove,
  type UserParty,
} from "@turnwise/dialogue";
import { BotFault, type Connection } from "../bots/bot.ts";
import { type BotAnswer, checkAnswer, requestOf } from "../protocol/messages.ts";
import type { Failure } from "./causes.ts";
import { diagnose, hasOpenRequest } from "./diagnose.ts";

export interface CallSettings extends CallOptions {
  readonly seed: number;
  readonly timeout: number;
}

export interface CallResult {
  /** From 1. With the seed, it is all that is needed to make the call again. */
  readonly call: number;
  readonly dialogue: Dialogue;
  /** Absent for a success. */
  readonly failure?: Failure;
  /** It succeeded only because, with no database, the rule of success asks for no answer to a request. */
  readonly leftUnanswered: boolean;
  /** There was no sign of a bot at the other end. */
  readonly wasUnreached: boolean;
}

/** A bot may name a slot as its database does, such as `address` for the logs' `addr`. */
function inLoggedTerms(acts: readonly Act[], { columns }: Domain): Act[] {
  const slots = new Map(Object.entries(columns).map(([slot, column]) => [column, slot]));
  return acts.map((act) =>
    actOf(
      act.type,
      slotEntries(act).map(([slot, value]) => [slots.get(slot) ?? slot, value]),
    ),
  );
}

function isTextAlone({ acts, text }: BotAnswer): boolean {
  return text !== undefined && !acts?.length;
}

function understood(model: Model, answer: BotAnswer): SystemMove {
  if (isTextAlone(answer)) return { ...answer, acts: model.part("prompts").read(answer.text!) };
  return { ...answer, acts: answer.acts && inLoggedTerms(answer.acts, model.data.domain) };
}

async function faultOr<Result>(work: () => Promise<Result>): Promise<Result | BotFault> {
  try {
    return await work();
  } catch (error) {
    if (error instanceof InputError) return new BotFault("nonsense", error.message);
    if (error instanceof BotFault) return error;
    throw error;
  }
}

/** Makes one call. It draws on its own random stream, so it is the same whatever other calls are made. */
export async function makeCall(
  model: Model,
  connection: Connection,
  call: number,
  settings: CallSettings,
): Promise<CallResult> {
  const { seed, timeout } = settings;
  const id = `seed-${seed}-call-${call}`;
  const random = callRandom(seed, call - 1);
  const { user: caller, ...rest } = callOf(model, id, random, settings);
  let mayBargeIn = true;
  const user: UserParty = {
    listen: (acts) => (mayBargeIn ? caller.listen(acts) : undefined),
    answer: (move) => caller.answer(move),
    goal: () => caller.goal(),
  };

  const loop = converse({ ...rest, user });
  let step = loop.next();
  let fault: BotFault | undefined;
  while (!step.done) {
    const request = requestOf(id, step.value);
    const answer = await faultOr(async () => checkAnswer(await connection.send(request, timeout)));
    if (answer instanceof BotFault) {
      fault = answer;
      step = loop.next({ end: true });
    } else {
      // A barge-in is placed by counting acts, which would tell a bot that sent none nothing.
      mayBargeIn = !isTextAlone(answer);
      step = loop.next(understood(model, answer));
    }
  }

  const dialogue = fault === undefined ? step.value : { ...step.value, ending: undefined };
  const hangUp = (): Promise<unknown> => faultOr(() => connection.send({ dialogue: id, end: true }, timeout));
  if (fault === undefined) {
    const farewell = await hangUp();
    if (farewell instanceof BotFault)
      fault = new BotFault(farewell.kind, `at the end of the call, ${farewell.message}`);
  } else if (connection.reset === undefined && fault.kind !== "time-out") await hangUp();
  if (fault !== undefined) await connection.reset?.();

  const failure: Failure | undefined = fault
    ? { cause: fault.kind === "absent" ? "crash" : fault.kind, reason: fault.message }
    : diagnose(dialogue, model.data);
  return {
    call,
    dialogue: { ...completed(model, dialogue, random), success: failure === undefined },
    failure,
    leftUnanswered: !failure && !model.data.database && hasOpenRequest(dialogue, model.data.domain),
    wasUnreached: fault?.kind === "absent" && dialogue.turns.every(({ speaker }) => speaker === "user"),
  };
}
