import { type Dialogue, formatActs } from "@turnwise/core-types";
import {
  type Domain,
  hasSystemRole,
  type Outcome,
  outcomeOf,
  type Setting,
  systemRole,
  userStates,
  withRolesOf,
} from "@turnwise/dialogue";
import { CallRecord, type Mention } from "./call-record.ts";
import type { Failure } from "./causes.ts";

/** A loop is one prompt said this often among the last few. */
const LOOP = { times: 4, among: 8 };

function cutOff({ domain, prompts }: CallRecord, outcome: Outcome): Failure | undefined {
  const needed = outcome.kind === "unanswered" ? outcome.slots : undefined;
  for (const { spoken, unspoken } of prompts.toReversed()) {
    const lost = unspoken.find(
      (act) =>
        systemRole(domain, act) === "result" &&
        (needed?.some((slot) => Object.hasOwn(act.slots ?? {}, slot)) ?? true),
    );
    // A caller who hung up on their own barge-in gave the bot no chance.
    if (lost !== undefined && unspoken !== prompts.at(-1)!.unspoken)
      return { cause: "cut-off", reason: `the caller never heard ${formatActs([lost])}` };
    if (needed === undefined && hasSystemRole(domain, spoken, "result")) return undefined;
  }
  return undefined;
}

function wrongValue({ wishes, meant, heard, echoes }: CallRecord): Failure | undefined {
  for (const [slot, wanted] of wishes) {
    const about = <Item extends Mention>(items: readonly Item[]): Item[] =>
      items.filter((item) => item.slot === slot);
    const kept = about(echoes).at(-1);
    if (kept === undefined || kept.value === wanted) continue;
    // Only what the caller said since they last wanted something else, and before the bot's last word on it.
    const changedAt = about(meant).findLast(({ value }) => value !== wanted)?.at ?? -1;
    const isTimely = ({ at, value }: Mention): boolean => value === wanted && at > changedAt && at < kept.at;
    if (!about(meant).some(isTimely)) continue;

    const reason = `the caller wanted ${slot}=${wanted}, and the bot kept ${slot}=${kept.value}`;
    const told = about(heard).findLast(isTimely);
    const given = about(heard).findLast(({ at, value }) => value === kept.value && at < kept.at);
    if (told === undefined || (given !== undefined && given.at > told.at))
      return { cause: "misheard", reason };
    const wasTakenIn = about(echoes).some(({ at, value }) => value === wanted && at > (given?.at ?? -1));
    return { cause: given !== undefined && !wasTakenIn ? "correction-ignored" : "wrong-value", reason };
  }
  return undefined;
}

function refusal({ domain, database, prompts, wishes }: CallRecord): Failure | undefined {
  const verdict = prompts.findLast(({ spoken }) =>
    (["result", "no-result"] as const).some((role) => hasSystemRole(domain, spoken, role)),
  );
  if (!hasSystemRole(domain, verdict?.spoken, "no-result")) return undefined;
  const wanted = wishes.map((wish) => wish.join("=")).join(", ");
  // With no database, the bot's word is all there is to go by, and only if it is among its last.
  if (database === undefined && !prompts.slice(-2).includes(verdict!)) return undefined;
  if (!database?.search(wishes).length) return { cause: "no-match", reason: `nothing has ${wanted}` };
  const refused = verdict!.spoken.flatMap((act) =>
    systemRole(domain, act) === "no-result" ? Object.entries(act.slots ?? {}) : [],
  );
  const isTrue =
    database.search(refused.flatMap(([slot, value]) => (value ? [[slot, value]] : []))).length === 0;
  return isTrue ? undefined : { cause: "false-refusal", reason: `the database has ${wanted}` };
}

function loop({ domain, prompts }: CallRecord): Failure | undefined {
  const recent = prompts.slice(-LOOP.among).map(({ spoken, unspoken, text }) => {
    const acts = [...spoken, ...unspoken];
    const gist = acts.filter((act) => !["apology", "instruction"].includes(systemRole(domain, act) ?? ""));
    return formatActs(gist.length > 0 ? gist : acts) || text;
  });
  const repeated = recent.find((prompt) => recent.filter((other) => other === prompt).length >= LOOP.times);
  return repeated === undefined ? undefined : { cause: "loop", reason: `it kept saying ${repeated}` };
}

function unanswered({ heardRequests }: CallRecord, outcome: Outcome): Failure | undefined {
  if (outcome.kind !== "unanswered") return undefined;
  const ignored = outcome.slots.filter((slot) => heardRequests.has(slot));
  return ignored.length > 0
    ? { cause: "unanswered", reason: `the caller asked for ${ignored.join(" and ")} in vain` }
    : { cause: "misheard", reason: `the request for ${outcome.slots.join(" and ")} never reached the bot` };
}

/** With no database to look an offer up in, success goes by the last that the bot said of each slot. */
function staleEcho({ database, prompts, domain }: CallRecord, outcome: Outcome): Failure | undefined {
  const endsServed = prompts.slice(-2).some(({ spoken }) => hasSystemRole(domain, spoken, "result"));
  if (database !== undefined || outcome.kind !== "wrong-value" || !endsServed) return undefined;
  const reason = `the last that the bot said of ${outcome.slots.join(" and ")} is not what the caller wanted`;
  return { cause: "wrong-value", reason };
}

function byEnding({ ending, turns }: Dialogue, outcome: Outcome): Failure {
  if (ending === "turn-limit")
    return { cause: "turn-limit", reason: `it was cut short at ${turns.length} turns` };
  const lacking = outcome.kind === "no-result" ? "no result" : "no result that suits the caller";
  return { cause: ending === "closed" ? "ended-early" : "gave-up", reason: `the call ended with ${lacking}` };
}

/** Why a finished call failed, or nothing if it succeeded. The most telling cause is named: many end in a loop. */
export function diagnose(
  dialogue: Dialogue,
  logged: Pick<Setting, "domain" | "database">,
): Failure | undefined {
  const { turns, ending } = dialogue;
  const prompts = turns.filter(({ speaker }) => speaker === "system");
  const acts = prompts.flatMap(({ acts = [] }) => acts);
  if (prompts.length === turns.length && ending === "closed") {
    return { cause: "ended-early", reason: "the call ended before the caller spoke" };
  }
  if (acts.length === 0) {
    const reason = prompts.length === 0 ? "every answer was empty" : "its words are unlike any in the logs";
    return { cause: "said-nothing", reason };
  }

  const setting = { database: logged.database, domain: withRolesOf(logged.domain, acts) };
  const outcome = outcomeOf(dialogue, setting);
  if (outcome.kind === "success" && ending !== "turn-limit") return undefined;
  const record = new CallRecord(dialogue, setting);
  if (outcome.kind === "success") return loop(record) ?? byEnding(dialogue, outcome);
  return (
    cutOff(record, outcome) ??
    unanswered(record, outcome) ??
    wrongValue(record) ??
    refusal(record) ??
    staleEcho(record, outcome) ??
    loop(record) ??
    byEnding(dialogue, outcome)
  );
}

/** Whether the caller left with one of their goal's requests asked and not told. */
export function hasOpenRequest(dialogue: Dialogue, domain: Domain): boolean {
  const acts = dialogue.turns.flatMap(({ speaker, acts = [] }) => (speaker === "system" ? acts : []));
  const { requests, told } = userStates(dialogue, withRolesOf(domain, acts)).at(-1)!.frame;
  return dialogue.goal?.requests.some((slot) => requests.has(slot) && !told.has(slot)) ?? false;
}
