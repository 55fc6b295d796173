import { type Act, slotEntries } from "@turnwise/core-types";
import { type Domain, groupOf, hasSystemRole, systemRole } from "../domain/domain.ts";
import type { SystemRole } from "../domain/roles.ts";
import { EMPTY_FRAME, EMPTY_SLOT, type Frame, type SlotState } from "./frame.ts";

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

function startingFrame(domain: Domain, frame: Frame, acts: readonly Act[]): Frame {
  if (hasSystemRole(domain, acts, "restart")) {
    return { ...EMPTY_FRAME, results: frame.results, noResults: frame.noResults };
  }
  return hasSystemRole(domain, acts, "undo") ? { ...frame, slots: undone(domain, frame.slots) } : frame;
}

function withResult(domain: Domain, frame: Frame, results: ReadonlyMap<string, string>): Frame {
  const name = domain.nameSlot === undefined ? undefined : results.get(domain.nameSlot);
  const isNewOffer = name !== undefined && name !== frame.offered.at(-1);
  return {
    ...frame,
    requests: new Map([...frame.requests].filter(([slot]) => !results.has(slot))),
    told: isNewOffer ? results : new Map([...frame.told, ...results]),
    offered: isNewOffer ? [...frame.offered, name] : frame.offered,
    results: frame.results + 1,
  };
}

/** The frame after the system has spoken `acts` as turn number `at`. */
export function foldPrompt(domain: Domain, before: Frame, acts: readonly Act[], at: number): Frame {
  const frame = startingFrame(domain, before, acts);
  const slots = new Map<string, SlotState>(frame.slots);
  const asked: string[] = [];
  const results = new Map<string, string>();
  for (const act of acts) {
    const role = systemRole(domain, act);
    if (role === "instruction") continue;
    for (const [slot, value] of slotEntries(act)) {
      if (slot === domain.commandSlot) continue;
      const known = slots.get(slot) ?? EMPTY_SLOT;
      const isFirstAsk = asksAbout(role) && !asked.includes(slot);
      if (isFirstAsk) asked.push(slot);
      if (role === "result" && value !== null) results.set(slot, value);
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
    asked: asked.length === 0 && hasSystemRole(domain, acts, "apology") ? frame.asked : asked,
    noResults: frame.noResults + Number(hasSystemRole(domain, acts, "no-result")),
  };
  return hasSystemRole(domain, acts, "result") ? withResult(domain, spoken, results) : spoken;
}
