import type { Domain } from "@turnwise/dialogue";
import type { Random } from "@turnwise/numerics";
import type { Figure, Unit } from "../report/report.ts";
import { mean, ratioInterval, sum } from "../statistics/index.ts";
import { FEWEST_CALLS, meanOf, percentOf } from "./estimates.ts";
import type { Need } from "./needs.ts";
import type { Profile } from "./profile.ts";

export type Amount = (profile: Profile) => number;

/** From too few dialogues, a figure describes just those, and has no interval. */
export type Estimator = (profiles: readonly Profile[], random: Random) => Figure;

/** A figure of a set of dialogues. */
export interface Measure {
  readonly title: string;
  readonly unit: Unit;
  readonly needs: readonly Need[];
  readonly estimate: Estimator;
}

export function average(amount: Amount): Estimator {
  return (profiles) => meanOf([profiles], amount) ?? mean(profiles.map(amount));
}

export function percentage(test: (profile: Profile) => boolean): Estimator {
  return (profiles) => percentOf([profiles], test) ?? (100 * profiles.filter(test).length) / profiles.length;
}

/** Σ above / Σ below, in per cent unless another `scale` is given. */
export function ratio(above: Amount, below: Amount, scale = 100): Estimator {
  return (profiles, random) => {
    const counted = profiles.filter((profile) => below(profile) > 0);
    const [numerators, denominators] = [counted.map((profile) => scale * above(profile)), counted.map(below)];
    if (counted.length === 0) return null;
    return counted.length < FEWEST_CALLS
      ? sum(numerators) / sum(denominators)
      : ratioInterval(numerators, denominators, { random });
  };
}

export function unmetNeed(
  { needs }: Pick<Measure, "needs">,
  profiles: readonly Profile[],
  domain: Domain,
): string | undefined {
  return needs.find((need) => !need.isMet(profiles, domain))?.what;
}
