import { foldValue } from "@turnwise/core-types";
import { type Domain, groupOf, isDontCare } from "../domain/domain.ts";
import type { Claim } from "../tracker/claims.ts";

/**
 * The values that a caller wants for one group of slots. They stand or fall together, as an hour and a minute do.
 * A value is empty where the corpus names the slots that a caller gave but not their values.
 */
export type Wish = ReadonlyMap<string, string>;

/** Sorts values into a wish for each group. */
export function wishesOf(domain: Domain, values: Iterable<readonly [string, string]>): Map<string, Wish> {
  const wishes = new Map<string, Map<string, string>>();
  for (const [slot, value] of values) {
    const group = groupOf(domain, slot);
    wishes.set(group, (wishes.get(group) ?? new Map()).set(slot, value));
  }
  return wishes;
}

/** The wishes that a reply states, or says yes to. */
export function claimedWishes(
  domain: Domain,
  claims: readonly Claim[],
  kind: "states" | "confirms",
): Map<string, Wish> {
  const values: [string, string][] = [];
  for (const claim of claims) if (claim.kind === kind) values.push([claim.slot, claim.value]);
  return wishesOf(domain, values);
}

export function sameValue(a: string, b: string): boolean {
  return a === b || foldValue(a) === foldValue(b);
}

/** Whether two wishes give some slot different values. */
export function conflict(a: Wish, b: Wish): boolean {
  for (const [slot, value] of a) if (!sameValue(value, b.get(slot) ?? value)) return true;
  return false;
}

/** Whether any value will do. */
export function isOpen(domain: Domain, wish: Wish): boolean {
  for (const value of wish.values()) if (!isDontCare(domain, value)) return false;
  return true;
}

export function valuesOf(wishes: Iterable<Wish>): [slot: string, value: string][] {
  return [...wishes].flatMap((wish) => [...wish]);
}
