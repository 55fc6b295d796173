import { type Act, type DatabaseRow, foldValue, slotEntries } from "@turnwise/core-types";
import { DEMO_DATABASE, DETAILS, isTripSlot, TRIP_SLOTS, type TripSlot } from "../timetable.ts";
import type { Bug } from "./bugs.ts";

const ASKABLE = new Set<string>([...DETAILS, "departs", "from", "to"]);

interface Wish {
  readonly value: string;
  /** A doubtful value needs a yes. A trusted one needs only to be read back, and then it is settled. */
  status: "doubtful" | "trusted" | "settled";
}

/** What the bot knows of one call: the trip, what the caller has asked, and what they have been told. */
export class Enquiry {
  readonly trip = new Map<TripSlot, Wish>();
  /** Details asked for and not yet spoken. */
  readonly owed = new Set<string>();
  /** Each `slot=value` that the caller has said no to. */
  readonly refused = new Set<string>();
  /** The bus that the caller has heard of. */
  offered: DatabaseRow | undefined;
  wantsLater = false;
  readonly #bugs: readonly Bug[];

  constructor(bugs: readonly Bug[]) {
    this.#bugs = bugs;
  }

  slotsThatAre(status: Wish["status"]): TripSlot[] {
    return TRIP_SLOTS.filter((slot) => this.trip.get(slot)?.status === status);
  }

  buses(): DatabaseRow[] {
    const searched = [...this.trip].filter(
      ([slot]) => !(slot === "time" && this.#bugs.includes("ignores-time")),
    );
    return DEMO_DATABASE.filter((row) =>
      searched.every(([slot, { value }]) => value === "dontcare" || row[slot] === value),
    );
  }

  /** Counts acts as told. Those that a barge-in cut off never come here, so the bot says them again. */
  noteSpoken(acts: readonly Act[]): void {
    for (const { type, slots = {} } of acts) {
      if (type === "implicit-confirm") this.#settle(Object.keys(slots));
      if (type === "inform") for (const slot of Object.keys(slots)) this.owed.delete(slot);
      if (type === "offer") this.offered = DEMO_DATABASE.find(({ name }) => name === slots.name);
      if (type === "offer" || type === "no-result.later") this.wantsLater = false;
    }
  }

  /** Takes in a reply to the acts that were `spoken`. */
  noteReply(acts: readonly Act[], spoken: readonly Act[], isTrusted: boolean): void {
    const slotsOf = (type: string): string[] =>
      spoken.flatMap((act) => (act.type === type ? Object.keys(act.slots ?? {}) : []));
    const checked = slotsOf("explicit-confirm");
    const informs = acts.filter(({ type }) => type === "inform").flatMap(slotEntries);
    for (const act of acts) {
      if (act.type === "affirm" && !this.#bugs.includes("checks-forever")) this.#settle(checked);
      if (act.type === "negate") for (const slot of checked) this.#refuse(slot);
      // A bare "no" does not say which of the values read back is wrong, so each gets a question.
      if (act.type === "negate" && informs.length === 0) this.#doubt(slotsOf("implicit-confirm"));
      if (act.type === "next") this.wantsLater = this.offered !== undefined;
      if (act.type === "restart") for (const slot of TRIP_SLOTS) this.#set(slot, undefined);
      if (act.type !== "request") continue;
      for (const [slot] of slotEntries(act)) if (ASKABLE.has(slot)) this.owed.add(slot);
    }
    if (this.#bugs.includes("forgets-fare")) this.owed.delete("fare");
    for (const [slot, value] of informs) if (value) this.#hear(slot, foldValue(value), isTrusted);
  }

  #hear(slot: string, value: string, isTrusted: boolean): void {
    const known = this.trip.get(slot as TripSlot);
    if (known?.status === "settled" && this.#bugs.includes("ignores-corrections")) return;
    // Hearing the same value twice is as good as hearing it clearly once.
    const isRepeated = known?.value === value;
    if (isRepeated && known.status !== "doubtful") return;
    this.#set(slot, { value, status: isTrusted || isRepeated ? "trusted" : "doubtful" });
  }

  #set(slot: string, wish: Wish | undefined): void {
    if (!isTripSlot(slot)) return;
    if (wish === undefined) this.trip.delete(slot);
    else this.trip.set(slot, wish);
    this.offered = undefined;
    this.wantsLater = false;
  }

  #refuse(slot: string): void {
    this.refused.add(`${slot}=${this.trip.get(slot as TripSlot)?.value}`);
    this.#set(slot, undefined);
  }

  #settle(slots: readonly string[]): void {
    for (const [slot, wish] of this.trip) if (slots.includes(slot)) wish.status = "settled";
  }

  #doubt(slots: readonly string[]): void {
    for (const [slot, wish] of this.trip) if (slots.includes(slot)) wish.status = "doubtful";
  }
}
