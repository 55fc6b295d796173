import type { Act } from "@turnwise/core-types";
import type { Database } from "../../database/database.ts";
import { hasUserRole } from "../../domain/domain.ts";
import { conflict, isOpen, valuesOf } from "../../goals/wish.ts";
import type { Exchange } from "../situation/memory.ts";
import type { Situation } from "../situation/situation.ts";
import type { Choice, Rates } from "./rates.ts";

/** Does a caller who answers this confirmation say yes? */
export function agreeing({ check }: Situation): Choice {
  return { circumstances: [`agrees ${check}`], prior: Number(check !== "wrong") };
}

/** Does a caller who gives some value give the one just misheard? */
export const CORRECTING: Choice = { circumstances: ["corrects"], prior: 1 };

/** Does a caller who asks for something ask for what they came for? */
export const PURSUING: Choice = { circumstances: ["pursues"], prior: 1 };

/** Does a caller with no wish for this group say that any value will do? */
export function leavingOpen(group: string, { standings }: Situation): Choice {
  const isAsked = standings.get(group)?.isAsked === true;
  return {
    circumstances: [`leaves open ${isAsked}`, `leaves open ${isAsked} ${group}`],
    prior: Number(isAsked),
  };
}

/** Does a caller say goodbye at this stage of their errand? Nothing of the prompt counts but whether it asks anew. */
export function quitting({ offer, unsaid, prompt, memory }: Situation): Choice {
  const asks = prompt.roles.some((role) => role === "request" || role === "explicit-confirmation");
  return { circumstances: [`quits ${offer} ${unsaid.length > 0} ${asks} ${memory.stall > 1}`], prior: 0.5 };
}

/** What has become of a wish since the caller last gave it. */
function fateOf(group: string, { memory, state, misheard, offer }: Situation): string {
  const { at, since } = memory.tellings.get(group)!;
  const wish = memory.wishes.get(group)!;
  if (isOpen(state.domain, wish)) return "open";
  if (memory.restartAt > at) return memory.resultAt > since ? "done" : "restarted";
  if (misheard.length > 0) return misheard.includes(group) ? "misheard" : "beside misheard";
  if (memory.refusalAt > Math.max(at, memory.resultAt)) return "refused";
  if (memory.refusalAt > Math.max(since, memory.resultAt)) return "refused before";
  return memory.resultAt > since ? `offer ${offer}` : "waiting";
}

/** Whether the caller's wishes can be met, and if not, whether another wish for this group would help. */
function prospectOf(
  group: string,
  wishes: Situation["memory"]["wishes"],
  database: Database | undefined,
): string {
  if (database === undefined) return "unknown";
  if (database.search(valuesOf(wishes.values())).length > 0) return "possible";
  const others = [...wishes].flatMap(([other, wish]) => (other === group ? [] : [...wish]));
  return database.search(others).length > 0 ? "to blame" : "impossible";
}

/** Does a caller who speaks of this group again, in these acts, change their wish? */
export function changing(
  group: string,
  situation: Situation,
  acts: readonly Act[],
  wishes: Situation["memory"]["wishes"],
  database: Database | undefined,
): Choice {
  const fate = fateOf(group, situation);
  const prospect = prospectOf(group, wishes, database);
  const general = `changes ${fate} ${prospect}`;
  const manner = `${general} ${hasUserRole(situation.state.domain, acts, "alternatives")}`;
  return {
    circumstances: [general, manner, `${manner} ${group}`],
    prior: Number(fate === "refused" && (prospect === "to blame" || prospect === "unknown")),
  };
}

/** Notes how a real caller made each of the choices above that their reply gave rise to. */
export function observeChoices(
  rates: Rates,
  situation: Situation,
  { reply: { acts = [] }, stated, requested }: Exchange,
  database: Database | undefined,
): void {
  const { state, memory, check, misheard, open } = situation;
  const { domain } = state;
  rates.observe(quitting(situation), hasUserRole(domain, acts, "closing"));
  const saysYes = hasUserRole(domain, acts, "yes");
  if (check !== undefined && saysYes !== hasUserRole(domain, acts, "no"))
    rates.observe(agreeing(situation), saysYes);
  if (misheard.length > 0 && stated.size > 0)
    rates.observe(
      CORRECTING,
      misheard.some((group) => stated.has(group)),
    );
  if (open.length > 0) for (const slot of requested) rates.observe(PURSUING, open.includes(slot));

  const wishes = new Map(memory.wishes);
  for (const [group, wish] of stated) {
    const earlier = wishes.get(group);
    if (earlier === undefined) rates.observe(leavingOpen(group, situation), isOpen(domain, wish));
    else if (memory.tellings.has(group)) {
      rates.observe(changing(group, situation, acts, wishes, database), conflict(wish, earlier));
    }
    wishes.set(group, wish);
  }
}
