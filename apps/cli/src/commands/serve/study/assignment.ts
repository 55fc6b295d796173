import { randomUUID } from "node:crypto";
import type { Model } from "@turnwise/dialogue";
import type { Random } from "@turnwise/numerics";

export interface Arm {
  readonly label: string;
  readonly name: string;
  readonly model: Model;
}

export interface Seat {
  readonly visitor: string;
  readonly arm: Arm;
  /** How many dialogues the arm had begun before this one. */
  readonly index: number;
}

/** Keeps the arms level in visitors, and each visitor in one arm. */
export class Assignment {
  readonly #random: Random;
  readonly #tallies: ReadonlyMap<Arm, { visitors: number; begun: number }>;
  readonly #visitors = new Map<string, { readonly arm: Arm; dialogues: number }>();

  constructor(arms: readonly Arm[], random: Random) {
    this.#random = random;
    this.#tallies = new Map(arms.map((arm) => [arm, { visitors: 0, begun: 0 }]));
  }

  /** Seats a visitor who is known where they were. Anyone else gets a new name, and the smaller arm or a toss. */
  seat(claimed = ""): Seat {
    const known = this.#visitors.get(claimed);
    if (known !== undefined) return this.seatIn(known.arm, claimed);
    const [arm] = this.#random
      .shuffled([...this.#tallies])
      .toSorted(([, a], [, b]) => a.visitors - b.visitors)[0]!;
    return this.seatIn(arm, randomUUID());
  }

  seatIn(arm: Arm, visitor: string): Seat {
    const tally = this.#tallies.get(arm)!;
    const known = this.#visitors.get(visitor) ?? { arm, dialogues: 0 };
    if (known.dialogues++ === 0) tally.visitors++;
    this.#visitors.set(visitor, known);
    return { visitor, arm, index: tally.begun++ };
  }

  /** Takes back a seat that left nothing to record. */
  release({ visitor, arm }: Seat): void {
    if (--this.#visitors.get(visitor)!.dialogues > 0) return;
    this.#visitors.delete(visitor);
    this.#tallies.get(arm)!.visitors--;
  }
}
