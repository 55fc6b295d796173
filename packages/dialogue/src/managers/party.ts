import type { Act } from "@turnwise/core-types";
import { argMax, type Random } from "@turnwise/numerics";
import { hasSystemRole } from "../domain/domain.ts";
import { hearsGoodbye } from "../filling/filler.ts";
import type { Overheard, SystemMove, SystemParty } from "../loop/parties.ts";
import { overheardReplyOf } from "../model/ear.ts";
import type { Model } from "../model/model.ts";
import { promptOf, type Scored } from "../tracker/seats.ts";
import { type SystemState, systemStart, track } from "../tracker/state.ts";

/** A user's own say in a choice: `"veto"` moves on to the next choice, acts replace it, and nothing lets it stand. */
export type Rule = (acts: readonly Act[], state: SystemState) => readonly Act[] | "veto" | undefined;

export interface ManagerOptions {
  readonly rules?: readonly Rule[];
  /** Draw each choice by its probability. Default: take the likeliest. */
  readonly sample?: boolean;
  /** Overlook doubtful values as often as the logged system did. Default: act on them. */
  readonly whims?: boolean;
}

/** What the manager weighed, and what it said. */
export interface Decision {
  /** The state that it decided in. */
  readonly state: SystemState;
  readonly choices: readonly Scored[];
  /** Absent where every choice was vetoed or could not be filled. */
  readonly chosen?: Scored;
}

/** A model's manager in one dialogue. */
export class ManagerParty implements SystemParty {
  readonly #model: Model;
  readonly #random: Random;
  readonly #options: ManagerOptions;
  #state: SystemState;
  #decision: Decision | undefined;

  constructor(model: Model, random: Random, options: ManagerOptions = {}) {
    this.#model = model;
    this.#random = random;
    this.#options = options;
    this.#state = systemStart(model.data.domain);
  }

  get state(): SystemState {
    return this.#state;
  }

  /** The decision behind the last response, unless that was to say nothing. */
  get decision(): Decision | undefined {
    return this.#decision;
  }

  respond(turn: Overheard | null): SystemMove {
    return this.hear(turn) ?? this.say(this.#model.part("manager").choices(this.#state));
  }

  /** Takes in the user's turn. Gives a move only where the system has no choice to make. */
  hear(turn: Overheard | null): SystemMove | undefined {
    const filler = this.#model.part("filler");
    this.#decision = undefined;
    if (turn === null) return this.#random.chance(filler.opens) ? undefined : { acts: [] };
    this.#state = track(this.#state, overheardReplyOf(this.#model, turn, this.#state));
    return filler.leavesOnGoodbye && hearsGoodbye(this.#state) ? { acts: [], end: true } : undefined;
  }

  /** Says one of the choices that the rules allow and the tracker's values can fill. With none, it ends the call. */
  say(offered: readonly Scored[]): SystemMove {
    const state = this.#state;
    const filling = this.#model.part("filler").begin(state, this.#random, this.#options.whims);
    const choices = filling.informed(offered);
    const weights = choices.map(({ score }) => Math.max(score, Number.MIN_VALUE));
    for (let left = choices.length; left > 0; left--) {
      const index = this.#options.sample ? this.#random.weighted(weights) : argMax(weights);
      weights[index] = 0;
      const acts = this.#ruled(filling.fill(choices[index]!.acts));
      if (acts === undefined) continue;
      this.#decision = { state, choices, chosen: choices[index] };
      return this.utter(acts);
    }
    this.#decision = { state, choices };
    return { acts: [], end: true };
  }

  /** Says these acts, whoever chose them. */
  utter(acts: readonly Act[]): SystemMove {
    const wording = this.#model.has("wording") ? this.#model.part("wording") : undefined;
    const move = { acts, text: wording?.say("system", acts, this.#random) };
    this.#state = track(this.#state, promptOf(move));
    return { ...move, end: hasSystemRole(this.#state.domain, acts, "closing") };
  }

  #ruled(filled: readonly Act[] | undefined): readonly Act[] | undefined {
    let acts = filled;
    for (const rule of this.#options.rules ?? []) {
      const verdict = acts && rule(acts, this.#state);
      if (verdict !== undefined) acts = verdict === "veto" ? undefined : verdict;
    }
    return acts;
  }
}
