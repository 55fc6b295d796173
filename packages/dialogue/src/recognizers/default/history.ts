import { foldValue } from "@turnwise/core-types";
import type { HeardReply, Prompt } from "../../tracker/seats.ts";
import { recentTurns, type SystemState } from "../../tracker/state.ts";
import type { FeatureBag } from "../../training/feature-bag.ts";
import { type Gap, valuedFillersOf } from "./fillers.ts";
import { append } from "./groups.ts";
import { softened } from "./utterance.ts";

const TURNS_RECALLED = 12;

interface Saying {
  readonly slot: string;
  /** The system's act, and how the caller seemed to take it. */
  readonly occasion: string;
}

/** The turns before a reply. */
export class History {
  /** Newest first. */
  readonly prompts: Prompt[] = [];
  readonly replies: HeardReply[] = [];
  readonly #before: SystemState;
  readonly #sayings = new Map<string, Saying[]>();

  constructor(before: SystemState) {
    this.#before = before;
    for (const turn of recentTurns(before, TURNS_RECALLED)) {
      if (turn.speaker === "user") {
        this.replies.push(turn);
        continue;
      }
      this.prompts.push(turn);
      const next = this.replies.at(-1);
      const outcome = next === undefined ? "now" : `then ${next.meanings[0]?.acts[0]?.type}`;
      for (const { type, slot, value } of valuedFillersOf(turn.acts)) {
        append(this.#sayings, foldValue(value), { slot, occasion: `${type} ${outcome}` });
      }
    }
  }

  /** How a value stands to what either side has said: a caller repeats what was missed, not what they denied. */
  addValue(bag: FeatureBag, { type, slot }: Gap, folded: string): void {
    for (const saying of this.#sayings.get(folded) ?? []) {
      const whose = saying.slot === slot ? "own" : "other";
      bag.set(`Said ${whose} ${type}`, 1);
      bag.set(`Said ${whose} ${saying.occasion}`, 1);
    }
    for (const [other, { beliefs }] of this.#before.frame.slots) {
      const belief = beliefs.find(({ value }) => foldValue(value) === folded);
      if (belief === undefined) continue;
      const whose = other === slot ? "own" : "other";
      bag.set(`Believed ${whose}`, Math.sqrt(belief.probability));
      bag.set(`Heard before ${whose}`, softened(belief.total));
    }
  }

  /** A noisy line tends to stay noisy. */
  addLine(bag: FeatureBag, kind: string): void {
    for (const [age, { meanings, words, bargeIn }] of this.replies.entries()) {
      const doubt = 1 - ((meanings[0] ?? words[0])?.score ?? 0);
      bag.add(`${kind} doubt ${Math.min(2, age)}`, age < 2 ? doubt : doubt / 2);
      if (bargeIn !== undefined) bag.add(`${kind} earlier barge-ins`, doubt);
    }
    bag.add(`${kind} replies`, this.replies.length / 4);
  }
}
