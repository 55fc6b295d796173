import { type Act, foldValue, slotEntries } from "@turnwise/core-types";
import { bestFirst, type Scored } from "@turnwise/dialogue";
import { isTripSlot } from "../timetable.ts";
import type { Enquiry } from "./enquiry.ts";

/** How much a meaning counts, beside one that answers the question. */
const WEIGHTS = { expected: 1, possible: 0.3, unlikely: 0.05 };

/** Reweighs the N-best meanings by what a caller is likely to say now: "yes" follows a question, not an offer. */
export function inContext(heard: readonly Scored[], spoken: readonly Act[], enquiry: Enquiry): Scored[] {
  const { expected, possible, unlikely } = WEIGHTS;
  const said = (...types: string[]): boolean => spoken.some(({ type }) => types.includes(type));
  const isTopic = (slot: string): boolean => spoken.some(({ slots = {} }) => Object.hasOwn(slots, slot));

  function weightOfValue(slot: string, value: string | null): number {
    if (!isTripSlot(slot) || value === null) return unlikely;
    if (enquiry.refused.has(`${slot}=${foldValue(value)}`)) return unlikely;
    const known = enquiry.trip.get(slot);
    if (isTopic(slot) || known?.value === foldValue(value)) return expected;
    return known === undefined || enquiry.offered ? possible : unlikely;
  }

  function weightOf(act: Act): number {
    switch (act.type) {
      case "inform":
        return Math.max(unlikely, ...slotEntries(act).map(([slot, value]) => weightOfValue(slot, value)));
      case "affirm":
        return said("explicit-confirm") ? expected : unlikely;
      case "negate":
        return said("explicit-confirm")
          ? expected
          : said("implicit-confirm", "anything-else")
            ? possible
            : unlikely;
      case "request":
      case "bye":
        return enquiry.offered ? expected : possible;
      case "next":
        return enquiry.offered ? possible : unlikely;
      case "hello":
      case "thankyou":
        return unlikely;
      default:
        return possible;
    }
  }

  const weighed = heard.map(({ acts, score }) => ({
    acts,
    score: score * Math.max(0, ...acts.map(weightOf)),
  }));
  const sumOf = (list: readonly Scored[]): number => list.reduce((sum, { score }) => sum + score, 0);
  // What the scores leave over is the chance that none of the meanings is right.
  const total = sumOf(weighed) + Math.max(0, 1 - sumOf(heard));
  return total === 0 ? [] : bestFirst(weighed.map(({ acts, score }) => ({ acts, score: score / total })));
}
