import { InputError } from "@turnwise/core-types";
import { shown } from "@turnwise/numerics";
import type { Network } from "../network/network.ts";

/**
 * What is known of a variable: its state (hard evidence), the likelihood of an observation under each state,
 * 0 for those left out (soft evidence), or nothing.
 */
export type Observed = string | Readonly<Record<string, number>> | null | undefined;

export type Evidence = Readonly<Record<string, Observed>> | ReadonlyMap<string, Observed>;

/** A checked piece of evidence. Its likelihoods have been divided by the largest, whose log is `logScale`. */
export interface Finding {
  readonly variable: number;
  /** Set for hard evidence. */
  readonly state: number | undefined;
  readonly likelihoods: readonly number[];
  readonly logScale: number;
}

/** Evidence that the network gives a probability of exactly 0. */
export class ImpossibleEvidenceError extends InputError {
  override readonly name: string = "ImpossibleEvidenceError";
}

function findingOf(network: Network, name: string, observed: NonNullable<Observed>): Finding {
  const variable = network.indexOf(name);
  const likelihoods = network.variables[variable]!.states.map(() => 0);
  if (typeof observed !== "object") {
    // JSON written by hand has 1 and true where the states are "1" and "true".
    const state = network.stateIndexOf(variable, String(observed));
    likelihoods[state] = 1;
    return { variable, state, likelihoods, logScale: 0 };
  }
  let largest = 0;
  for (const [state, likelihood] of Object.entries(observed)) {
    const index = network.stateIndexOf(variable, state);
    if (!(Number.isFinite(likelihood) && likelihood >= 0)) {
      throw new InputError(
        `variable ${shown(name)}: a likelihood must be a finite number, 0 or more, got ${shown(likelihood)}`,
      );
    }
    likelihoods[index] = likelihood;
    largest = Math.max(largest, likelihood);
  }
  if (largest === 0) throw new InputError(`variable ${shown(name)}: some likelihood must be above 0`);
  const scaled = likelihoods.map((likelihood) => likelihood / largest);
  return { variable, state: undefined, likelihoods: scaled, logScale: Math.log(largest) };
}

export function findingsOf(network: Network, given: Evidence): Finding[] {
  if (typeof given !== "object" || given === null || Array.isArray(given)) {
    throw new InputError(`given must be an object from variables to states, got ${shown(given)}`);
  }
  const findings: Finding[] = [];
  for (const [name, observed] of given instanceof Map ? given : Object.entries(given)) {
    if (observed == null) network.indexOf(name);
    else findings.push(findingOf(network, name, observed));
  }
  return findings;
}
