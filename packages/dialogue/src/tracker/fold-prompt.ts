import { type Act, slotEntries } from "@turnwise/core-types";
import { type Domain, groupOf, systemRole } from "../domain/domain.ts";
import type { SystemRole } from "../domain/roles.ts";
import { EMPTY_FRAME, EMPTY_SLOT, type Frame, type SlotState } from "./frame.ts";

type Result = readonly [slot: string, value: string];

function asksAbout(role: SystemRole | undefined): boolean {
  return role === "request" || role === "select" || role === "explicit-confirmation";
}

/** Forgets the group of slots that the user gave last. */
function undone(domain: Domain, slots: Frame["slots"]): Frame["slots"] {
  let latest: { group: string; at: number } | undefined;
  for (const [slot, { stated }] of slots) {
    if (stated && stated.at > (latest?.at ?? -1)) latest = { group: groupOf(domain, slot), at: stated.at };
  }
  return new Map([...slots].filter(([slot]) => groupOf(domain, slot) !== latest?.group));
}

function startingFrame(domain: Domain, frame: Frame, roles: readonly (SystemRole | undefined)[]): Frame {
  if (roles.includes("restart"))
    return { ...EMPTY_FRAME, results: frame.results, noResults: frame.noResults };
  return roles.includes("undo") ? { ...frame, slots: undone(domain, frame.slots) } : frame;
}

function withResult(domain: Domain, frame: Frame, results: readonly Result[]): Frame {
  const name = results.findLast(([slot]) => slot === domain.nameSlot)?.[1];
  const isNewOffer = name !== undefined && name !== frame.offered.at(-1);
  const requests = new Map(frame.requests);
  const told = new Map(isNewOffer ? undefined : frame.told);
  for (const [slot, value] of results) {
    requests.delete(slot);
    told.set(slot, value);
  }
  return {
    ...frame,
    requests,
    told,
    offered: isNewOffer ? [...frame.offered, name] : frame.offered,
    results: frame.results + 1,
  };
}

/** The frame after the system has spoken `acts` as turn number `at`. */
export function foldPrompt(domain: Domain, before: Frame, acts: readonly Act[], at: number): Frame {
  const roles = acts.map((act) => systemRole(domain, act));
  const frame = startingFrame(domain, before, roles);
  const slots = new Map<string, SlotState>(frame.slots);
  const asked: string[] = [];
  const results: Result[] = [];
  for (const [index, act] of acts.entries()) {
    const role = roles[index];
    if (role === "instruction") continue;
    for (const [slot, value] of slotEntries(act)) {
      if (slot === domain.commandSlot) continue;
      const known = slots.get(slot) ?? EMPTY_SLOT;
      const isFirstAsk = asksAbout(role) && !asked.includes(slot);
      if (isFirstAsk) asked.push(slot);
      if (role === "result" && value !== null) results.push([slot, value]);
      slots.set(slot, {
        beliefs: known.beliefs,
        stated: known.stated,
        echo: value === null ? known.echo : { value, role, at },
        timesRequested: known.timesRequested + Number(isFirstAsk && role === "request"),
        timesChecked: known.timesChecked + Number(isFirstAsk && role !== "request"),
      });
    }
  }
  const spoken: Frame = {
    ...frame,
    slots,
    // An apology alone leaves the question standing.
    asked: asked.length === 0 && roles.includes("apology") ? frame.asked : asked,
    noResults: frame.noResults + Number(roles.includes("no-result")),
  };
  return roles.includes("result") ? withResult(domain, spoken, results) : spoken;
}
