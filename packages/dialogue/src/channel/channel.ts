import { type Act, type Hypothesis, meaningKey, type Turn } from "@turnwise/core-types";
import type { Random } from "@turnwise/numerics";
import type { Domain } from "../domain/domain.ts";
import { clearLine, type Line } from "../loop/parties.ts";
import { bestFirst, type Scored } from "../tracker/seats.ts";
import { fieldsOf, signatureOf } from "../training/fields.ts";
import type { Method, Storable } from "../training/method.ts";
import { lacksActs } from "../training/needs.ts";
import type { Wording } from "../wording/wording.ts";
import { type ChannelData, learnChannel } from "./learn.ts";
import { scaledRate, Troubles } from "./line-quality.ts";
import { actsOfPattern, contextOf, type Mishearing, valuesKeyOf } from "./mishearing.ts";
import { errorRateOf, POOL_TRUST, type Pool, Pools } from "./pools.ts";

/** How many of the best hypotheses are also given as words. */
const WORDED_HYPOTHESES = 3;

function draw(pools: readonly Pool[], errorFactor: number, random: Random): Mishearing {
  const side = random.chance(scaledRate(errorRateOf(pools), errorFactor)) ? "wrong" : "right";
  const close = pools.find((pool) => random.chance(pool[side].length / (pool[side].length + POOL_TRUST)));
  const widest = pools.at(-1)!;
  // Speech outside the grammar may never once have been heard right.
  const turns = (close ?? widest)[side];
  return random.pick(turns.length > 0 ? turns : widest.wrong);
}

/**
 * Recognition errors as the logs show them. A new turn gets the N-best list of a logged turn like it, with its own
 * values put in, so list lengths, confusions, noise heard as speech and the scores' worth all stay the real ones.
 */
export class Channel implements Storable {
  readonly #data: ChannelData;
  readonly #domain: Domain;
  readonly #pools: Pools;

  constructor(data: ChannelData, domain: Domain) {
    this.#data = data;
    this.#domain = domain;
    this.#pools = new Pools(data.mishearings);
  }

  /** The line of one call. `noise` multiplies the odds of every error: 1 is the corpus's own level. */
  open(wording: Wording, noise: number, random: Random): Line {
    const { errorFactors, retryFactor, firstTryFactor } = this.#data;
    const lineFactor = noise * random.pick(errorFactors);
    const troubles = new Troubles();
    return (turn, prompt) => {
      const errorFactor = lineFactor * (troubles.has(turn.acts) ? retryFactor : firstTryFactor);
      const context = contextOf(this.#domain, prompt, turn.bargeIn !== undefined);
      const hear = (acts: readonly Act[] | undefined): Scored[] | undefined | "unheard-of" =>
        this.#hear(acts, context, errorFactor, random);
      const whole = hear(turn.acts);
      const scored = whole === "unheard-of" ? heardInPart(turn.acts ?? [], hear) : whole;
      if (scored === "unheard-of") return clearLine(turn, prompt);
      const delivered = scored === undefined ? {} : judged(turn, scored, wording, random);
      troubles.note(turn.acts, !bestFirst(delivered.heard ?? [])[0]?.correct);
      return delivered;
    };
  }

  toData(): ChannelData {
    return this.#data;
  }

  #hear(
    acts: readonly Act[] | undefined,
    context: string,
    errorFactor: number,
    random: Random,
  ): Scored[] | undefined | "unheard-of" {
    const fields = fieldsOf(acts ?? []);
    const pools = this.#pools.like({
      signature: signatureOf(acts && fields),
      context,
      values: valuesKeyOf(fields),
    });
    if (pools.length === 0) return "unheard-of";
    return draw(pools, errorFactor, random).heard?.map(([pattern, score]) => ({
      acts: actsOfPattern(this.#data.patterns[pattern]!, fields),
      score,
    }));
  }
}

/** For a mix of acts that no logged turn had: one act meets the noise, and the others come through with it. */
function heardInPart(
  acts: readonly Act[],
  hear: (acts: readonly Act[]) => Scored[] | undefined | "unheard-of",
): Scored[] | undefined | "unheard-of" {
  for (const act of acts) {
    const scored = hear([act]);
    if (scored === "unheard-of") continue;
    const others = acts.filter((other) => other !== act);
    return scored?.map(({ acts: heard, score }) => ({
      acts: heard.length === 0 ? [] : [...heard, ...others],
      score,
    }));
  }
  return "unheard-of";
}

function judged(
  turn: Turn,
  scored: readonly Scored[],
  wording: Wording,
  random: Random,
): Pick<Turn, "asr" | "heard"> {
  const meant = turn.acts && meaningKey(turn.acts);
  const heard = scored.map(
    ({ acts, score }): Hypothesis => ({ acts, score, correct: meaningKey(acts) === meant }),
  );
  const asr = bestFirst(heard)
    .slice(0, WORDED_HYPOTHESES)
    .map(({ acts, score, correct }) => ({
      text: (correct ? turn.text : undefined) ?? wording.say("user", acts, random),
      score,
    }));
  return { asr, heard };
}

export const learnedChannel: Method<Channel> = {
  lacks: ({ hearing, dialogues }) =>
    hearing.heard ? lacksActs(dialogues, "user") : "user turns with N-best meanings (`heard`)",
  train: (set, random) => new Channel(learnChannel(set, random), set.domain),
  load: (data, { domain }) => new Channel(data as ChannelData, domain),
};
