import type { Act } from "@turnwise/core-types";
import { bestFirst, type Overheard, type SystemMove, type SystemParty } from "@turnwise/dialogue";
import type { Bug } from "./bugs.ts";
import { Enquiry } from "./enquiry.ts";
import { inContext } from "./expectations.ts";
import { nextActs } from "./policy.ts";
import { promptFor } from "./prompts.ts";

/** After this many turns running that it could not understand, the bot apologises and closes the call. */
const MOST_MISSES = 6;

export interface BusBotOptions {
  /** A meaning with a lower score counts as not understood. Default: 0.1. */
  readonly rejectBelow?: number;
  /** A value with a lower score is checked with a question; others are only read back. Default: 0.7. */
  readonly confirmBelow?: number;
  /** Weigh the N-best meanings by what was just asked. Default: true. */
  readonly usesContext?: boolean;
  /** Faults to plant. Default: none. */
  readonly bugs?: readonly Bug[];
}

/** A hand-written timetable bot, for one call. */
export function busBot({
  rejectBelow = 0.1,
  confirmBelow = 0.7,
  usesContext = true,
  bugs = [],
}: BusBotOptions = {}): SystemParty {
  const enquiry = new Enquiry(bugs);
  let said: readonly Act[] = [];
  let misses = 0;

  function answer({ heard = [], bargeIn }: Overheard): readonly Act[] {
    const spoken = bugs.includes("talks-through") ? said : said.slice(0, bargeIn?.afterActs);
    enquiry.noteSpoken(spoken);

    const [best] = usesContext ? inContext(heard, spoken, enquiry) : bestFirst(heard);
    if (best === undefined || best.acts.length === 0 || best.score < rejectBelow) {
      misses++;
      return [{ type: "sorry" }, ...(misses < MOST_MISSES ? nextActs(enquiry, true) : [{ type: "bye" }])];
    }
    misses = 0;

    const isTrusted = best.score >= confirmBelow;
    const says = (type: string): boolean => best.acts.some((act) => act.type === type);
    const declinesMore = says("negate") && best.acts.length === 1 && isOnlyAskedForMore(spoken);
    // Closing cannot be undone, so before a result it takes a goodbye that was heard clearly.
    if ((says("bye") || declinesMore) && (isTrusted || enquiry.offered)) return [{ type: "bye" }];
    if (says("repeat")) return said.filter(({ type }) => type !== "sorry" && type !== "hello");

    enquiry.noteReply(best.acts, spoken, isTrusted);
    const preface = ["help", "restart"].filter(says).map((type) => ({ type }));
    return [...preface, ...nextActs(enquiry, preface.length > 0)];
  }

  return {
    respond(turn: Overheard | null): SystemMove {
      said = turn === null ? [{ type: "hello" }, ...nextActs(enquiry, true)] : answer(turn);
      return { acts: said, text: said.map(promptFor).join(" "), end: said.at(-1)!.type === "bye" };
    },
  };
}

/** A "no" after a value was read back may be about that value. */
function isOnlyAskedForMore(spoken: readonly Act[]): boolean {
  return spoken.at(-1)?.type === "anything-else" && spoken.every(({ type }) => type !== "implicit-confirm");
}
