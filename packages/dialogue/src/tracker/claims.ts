import { type Act, slotEntries } from "@turnwise/core-types";
import { type Domain, systemRole, userRole } from "../domain/domain.ts";

/** What one meaning says of one slot. */
export type Claim =
  | { readonly kind: "states" | "confirms" | "rejects"; readonly slot: string; readonly value: string }
  | { readonly kind: "requests"; readonly slot: string };

/** What a reply answers. */
export interface Question {
  readonly prompt: readonly Act[];
  readonly asked: readonly string[];
}

function answersToConfirmation(domain: Domain, { prompt }: Question, kind: "confirms" | "rejects"): Claim[] {
  return prompt
    .filter((act) => systemRole(domain, act) === "explicit-confirmation")
    .flatMap(slotEntries)
    .flatMap(([slot, value]) => (value === null || slot === domain.commandSlot ? [] : { kind, slot, value }));
}

/** Reads a meaning in its context: "yes" confirms the values just checked, and "any" is about the slot just asked. */
export function claimsOf(domain: Domain, acts: readonly Act[], question: Question): Claim[] {
  const claims: Claim[] = [];
  for (const act of acts) {
    const role = userRole(domain, act);
    const entries = slotEntries(act);
    if (entries.length === 0 && (role === "yes" || role === "no")) {
      claims.push(...answersToConfirmation(domain, question, role === "yes" ? "confirms" : "rejects"));
    }
    for (const [named, value] of entries) {
      const slot = named === domain.askedSlot ? question.asked[0] : named;
      if (slot === undefined || slot === domain.commandSlot) continue;
      if (role === "check" || (role === "request" && value === null)) claims.push({ kind: "requests", slot });
      // Some corpora name the attributes that a turn gives without their values.
      else claims.push({ kind: role === "no" ? "rejects" : "states", slot, value: value ?? "" });
    }
  }
  return claims;
}
