import type { Act, Goal } from "@turnwise/core-types";
import type { Random } from "@turnwise/numerics";
import { hasUserRole } from "../domain/domain.ts";
import { withRolesOf } from "../domain/roles-of-strangers.ts";
import type { SystemMove, UserMove, UserParty } from "../loop/parties.ts";
import type { Model } from "../model/model.ts";
import { meantReplyOf, promptOf } from "../tracker/seats.ts";
import { amended, track, type UserState, userStart } from "../tracker/state.ts";
import { type Behaviour, patiently, succeedsIn, type Traits, tersely, traitsOf } from "./behaviour.ts";
import type { Intent } from "./caller.ts";
import { memoryOf } from "./situation/memory.ts";
import { isDone, situationOf } from "./situation/situation.ts";

const MOST_REDRAWS = 5;

class CallerParty implements UserParty {
  readonly #model: Model;
  readonly #traits: Traits;
  readonly #random: Random;
  readonly #opening: Goal;
  #state: UserState;

  constructor(model: Model, random: Random, traits: Traits) {
    this.#model = model;
    this.#traits = traits;
    this.#random = random;
    this.#opening = model.part("habits").goals.draw(random);
    this.#state = userStart(model.data.domain, this.#opening);
  }

  listen(acts: readonly Act[]): UserMove | "hang-up" | undefined {
    const caller = this.#model.part("caller");
    const random = this.#random;
    const heard = this.#hearing({ acts });
    if (!succeedsIn(this.#traits.eagerness, random, () => caller.breaksIn(heard, random))) return undefined;
    return this.#isFedUp(heard) ? "hang-up" : this.#speak(heard, acts.length);
  }

  answer(move: SystemMove): UserMove | "hang-up" {
    const heard = move.acts?.length || move.text ? this.#hearing(move) : this.#state;
    const { leaving } = this.#model.part("habits");
    const leaves =
      this.#isFedUp(heard) || this.#random.chance(leaving.chanceUnanswered(heard, this.#traits.patience));
    return leaves ? "hang-up" : this.#speak(heard);
  }

  goal(): Goal | undefined {
    return this.#model.part("habits").goals.settled(this.#opening, memoryOf(this.#state).wishes);
  }

  #hearing(move: SystemMove): UserState {
    const domain = withRolesOf(this.#state.domain, move.acts ?? []);
    if (domain !== this.#state.domain) this.#state = amended(this.#state, { domain });
    return track(this.#state, promptOf(move));
  }

  #isFedUp(heard: UserState): boolean {
    return this.#model.part("habits").leaving.isFedUp(heard, this.#traits.patience);
  }

  #intend(heard: UserState, isBargeIn: boolean): Intent | "hang-up" {
    const draw = (): Intent | "hang-up" => this.#model.part("caller").reply(heard, isBargeIn, this.#random);
    const givesUp = (reply: Intent | "hang-up"): boolean =>
      reply === "hang-up" || hasUserRole(heard.domain, reply.acts, "closing");
    let intent = patiently(
      isDone(situationOf(heard)) ? 1 : this.#traits.patience,
      this.#random,
      draw,
      givesUp,
    );
    const redraws = this.#model.part("habits").wouldStay(heard) ? MOST_REDRAWS : 0;
    for (let left = redraws; left > 0 && intent !== "hang-up" && givesUp(intent); left--) intent = draw();
    return intent;
  }

  #speak(heard: UserState, afterActs?: number): UserMove | "hang-up" {
    const model = this.#model;
    const random = this.#random;
    const habits = model.part("habits");
    const intent = this.#intend(heard, afterActs !== undefined);
    if (intent === "hang-up") return intent;
    const meant = habits.actsFor(intent, heard, random);
    const acts = meant && this.#traits.isTerse ? tersely(heard.domain, meant, heard.frame.asked) : meant;
    const text = model.part("wording").say("user", acts, random) || undefined;
    const bargeIn = afterActs === undefined ? undefined : { afterActs };
    this.#state = track(heard, meantReplyOf({ acts, text, bargeIn }));
    return { acts, text, hangsUp: random.chance(habits.leaving.chanceOnLastWords(this.#state)) };
  }
}

/** One call by the model's caller, who rings with a goal of their own. */
export function callerParty(model: Model, random: Random, behaviour: Behaviour = "typical"): UserParty {
  return new CallerParty(model, random, traitsOf(behaviour));
}
