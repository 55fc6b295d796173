import { type Act, actOf, type Goal, slotEntries } from "@turnwise/core-types";
import type { Random } from "@turnwise/numerics";
import { DEMO_DATABASE, isTripSlot, TRIP_SLOTS } from "../timetable.ts";
import { changedGoal, drawGoal } from "./goals.ts";

const GOODBYE: readonly Act[] = [{ type: "thankyou" }, { type: "bye" }];

export function askedSlot(prompt: readonly Act[]): string | undefined {
  return Object.keys(prompt.find(({ type }) => type === "request")?.slots ?? {})[0];
}

/** A caller's goal, how far they have got with it, and what they would say next to get further. */
export class Errand {
  goal: Goal;
  /** How often the bot has got a value wrong or failed to understand. */
  setbacks = 0;
  readonly #random: Random;
  /** The chance of giving a value that was not asked for. */
  readonly #talkativeness: number;
  readonly #stated = new Set<string>();
  /** What they have heard of a bus that suits them. */
  #told = new Map<string, string | null>();

  constructor(random: Random) {
    this.#random = random;
    this.goal = drawGoal(random);
    this.#talkativeness = random.pick([0.05, 0.2, 0.7]);
  }

  get isDone(): boolean {
    return this.#told.size > 0 && this.#unanswered().length === 0;
  }

  /** The slots for which the prompt has a value that the caller does not want. */
  mistakesIn(prompt: readonly Act[]): string[] {
    const claims = prompt
      .filter(({ type }) => type !== "example")
      .flatMap((act) => {
        const wrong = slotEntries(act).filter(([slot, value]) => {
          const wanted = isTripSlot(slot) ? this.goal.constraints[slot] : value;
          return value !== null && value !== wanted && !(wanted === "dontcare" && act.type === "offer");
        });
        return wrong.map(([slot]) => slot);
      });
    return [...new Set(claims)];
  }

  hear(prompt: readonly Act[]): void {
    const isMistaken = this.mistakesIn(prompt).length > 0;
    if (isMistaken || prompt[0]?.type === "sorry") this.setbacks++;
    for (const act of prompt) {
      if (act.type === "offer") this.#told = new Map(isMistaken ? [] : slotEntries(act));
      if (act.type !== "inform" || act.slots?.name !== this.#told.get("name")) continue;
      for (const [slot, value] of slotEntries(act)) this.#told.set(slot, value);
    }
  }

  replyTo(prompt: readonly Act[]): readonly Act[] {
    const random = this.#random;
    const has = (type: string): boolean => prompt.some((act) => act.type === type);
    const mistakes = this.mistakesIn(prompt);
    // A value that is only read back in passing sometimes slips by.
    const isOverlooked = prompt[0]?.type === "implicit-confirm" && has("request") && random.chance(0.2);
    if (mistakes.length > 0 && !isOverlooked) return this.#correction(mistakes, has("explicit-confirm"));
    if (has("explicit-confirm")) return [{ type: "affirm" }, ...this.#inform(this.#volunteered(0.3))];
    if (has("no-result") && mistakes.length === 0) return this.#compromise();
    const asked = askedSlot(prompt);
    if (asked === undefined && this.#told.size > 0) return this.#followUp(has("offer"), has("anything-else"));
    const next = asked ?? TRIP_SLOTS.find((slot) => !this.#stated.has(slot)) ?? random.pick(TRIP_SLOTS);
    const greeting = has("hello") && random.chance(0.1) ? [{ type: "hello" }] : [];
    return [...greeting, ...this.#inform([next, ...this.#volunteered(1)])];
  }

  #unanswered(): string[] {
    return this.goal.requests.filter((detail) => !this.#told.has(detail));
  }

  #volunteered(readiness: number): string[] {
    return TRIP_SLOTS.filter(
      (slot) => !this.#stated.has(slot) && this.#random.chance(readiness * this.#talkativeness),
    );
  }

  #inform(slots: readonly string[]): Act[] {
    for (const slot of slots) this.#stated.add(slot);
    const entries = slots.map((slot) => [slot, this.goal.constraints[slot]!] as const);
    return slots.length === 0 ? [] : [actOf("inform", entries)];
  }

  #correction(mistakes: readonly string[], wasAsked: boolean): Act[] {
    const random = this.#random;
    if (this.setbacks >= 3 && random.chance(0.15)) {
      this.#stated.clear();
      return [{ type: "restart" }];
    }
    if (wasAsked && random.chance(0.7 - this.#talkativeness / 2)) return [{ type: "negate" }];
    return [...(random.chance(wasAsked ? 0.85 : 0.6) ? [{ type: "negate" }] : []), ...this.#inform(mistakes)];
  }

  #compromise(): readonly Act[] {
    if (this.#random.chance(0.2)) return GOODBYE;
    const { from, to } = this.goal.constraints;
    const slot = DEMO_DATABASE.some((row) => row.from === from && row.to === to) ? "time" : "to";
    this.goal = changedGoal(this.goal, slot, this.#random);
    return this.#inform([slot]);
  }

  #followUp(isNewOffer: boolean, isAskedForMore: boolean): readonly Act[] {
    const random = this.#random;
    if (isNewOffer && random.chance(0.15)) return [{ type: "next" }];
    const details = this.#unanswered().slice(0, random.chance(this.#talkativeness / 2) ? 2 : 1);
    if (details.length > 0) return details.map((detail) => actOf("request", [[detail, null]]));
    if (isAskedForMore && random.chance(0.3)) return [{ type: "negate" }, ...GOODBYE];
    return random.chance(0.75) ? GOODBYE : [{ type: "bye" }];
  }
}
