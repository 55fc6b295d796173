import { type Act, foldValue } from "@turnwise/core-types";
import type { Domain } from "../domain/domain.ts";
import { type Claim, claimsOf } from "./claims.ts";
import { type Belief, EMPTY_SLOT, type Frame, type SlotState, type Statement } from "./frame.ts";
import type { Scored } from "./seats.ts";

/** Keeps a turn's cost flat however long the dialogue runs. */
const MOST_BELIEFS = 12;

interface Evidence {
  readonly value: string;
  for: number;
  against: number;
}

type ValueClaim = Extract<Claim, { value: string }>;

/** New evidence takes its share of the probability, and older beliefs split the rest (the "focus" rule). */
function revisedBeliefs(beliefs: readonly Belief[], evidence: ReadonlyMap<string, Evidence>): Belief[] {
  let fresh = 0;
  for (const item of evidence.values()) fresh += item.for;
  const unseen = new Map(evidence);
  const revise = ({ value, probability, total }: Belief, item?: Evidence): Belief => ({
    value,
    probability:
      probability * Math.max(0, 1 - fresh) * Math.max(0, 1 - (item?.against ?? 0)) +
      (item?.for ?? 0) / Math.max(1, fresh),
    total: total + (item?.for ?? 0),
  });
  const revised = beliefs.map((belief) => {
    const key = foldValue(belief.value);
    unseen.delete(key);
    return revise(belief, evidence.get(key));
  });
  for (const item of unseen.values()) {
    if (item.for > 0) revised.push(revise({ value: item.value, probability: 0, total: 0 }, item));
  }
  return revised.sort((a, b) => b.probability - a.probability).slice(0, MOST_BELIEFS);
}

function restated(
  stated: Statement | undefined,
  { kind, value }: ValueClaim,
  confidence: number,
  at: number,
): Statement | undefined {
  const isSame = stated !== undefined && foldValue(stated.value) === foldValue(value);
  if (kind === "rejects") return isSame ? undefined : stated;
  return { value, confidence, at, confirmed: kind === "confirms" || (isSame && stated.confirmed) };
}

/** The frame after a reply to `prompt`, with these N-best meanings, as turn number `at`. */
export function foldReply(
  domain: Domain,
  frame: Frame,
  prompt: readonly Act[],
  meanings: readonly Scored[],
  at: number,
): Frame {
  const slots = new Map<string, SlotState>(frame.slots);
  const evidenceBySlot = new Map<string, Map<string, Evidence>>();
  const requested = new Map<string, number>();
  meanings.forEach(({ acts, score }, rank) => {
    for (const claim of claimsOf(domain, acts, { prompt, asked: frame.asked })) {
      const { slot } = claim;
      if (claim.kind === "requests") {
        requested.set(slot, Math.min(1, score + (requested.get(slot) ?? 0)));
        continue;
      }
      const evidence = evidenceBySlot.get(slot) ?? new Map<string, Evidence>();
      const key = foldValue(claim.value);
      const item = evidence.get(key) ?? { value: claim.value, for: 0, against: 0 };
      item[claim.kind === "rejects" ? "against" : "for"] += score;
      evidenceBySlot.set(slot, evidence.set(key, item));
      if (rank > 0) continue;
      const known = slots.get(slot) ?? EMPTY_SLOT;
      slots.set(slot, { ...known, stated: restated(known.stated, claim, score, at) });
    }
  });
  for (const [slot, evidence] of evidenceBySlot) {
    const known = slots.get(slot) ?? EMPTY_SLOT;
    slots.set(slot, { ...known, beliefs: revisedBeliefs(known.beliefs, evidence) });
  }
  for (const [slot, earlier] of frame.requests)
    requested.set(slot, Math.max(earlier, requested.get(slot) ?? 0));
  return { ...frame, slots, requests: requested };
}
