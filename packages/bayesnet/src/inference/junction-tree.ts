import { InputError } from "@turnwise/core-types";
import { checked, Semiring, shown } from "@turnwise/numerics";
import * as z from "zod";
import { listed, type Network } from "../network/network.ts";
import { type Evidence, type Finding, findingsOf, ImpossibleEvidenceError } from "./evidence.ts";
import { Planner } from "./planner.ts";

export interface Query {
  readonly given?: Evidence | undefined;
  /** Default: every variable. */
  readonly ask?: readonly string[] | undefined;
}

export interface Answer {
  /** For each variable asked, the probability of each of its states. */
  readonly posteriors: Record<string, Record<string, number>>;
  /** The natural log of the evidence's probability. */
  readonly logEvidence: number;
}

export interface Explanation {
  /** A state for every variable. */
  readonly states: Record<string, string>;
  /** The natural log of the joint probability of those states and the evidence. */
  readonly logProbability: number;
}

export interface InferenceOptions {
  /** The most bytes that one tree's tables may take. Default 1 GiB, at most 3 GiB. */
  readonly memoryLimit?: number | undefined;
}

const optionsSchema = z.strictObject({
  memoryLimit: z
    .number()
    .positive()
    .max(3 * 2 ** 30)
    .default(2 ** 30),
});

/**
 * Every number that propagation multiplies is at most 1, so what underflows is worth less than 1e-300 in the end.
 * That is nothing beside evidence of this log probability. Rarer evidence is propagated again, in logs.
 */
const SAFE_LOG_PROBABILITY = -550;

interface Solution {
  readonly logEvidence: number;
  /** By variable. Empty if the evidence is impossible. */
  readonly posteriors: readonly ArrayLike<number>[];
}

/**
 * Exact inference. The tree is compiled when first needed and then serves any number of queries; a question
 * about a small part of a large network gets a small tree of its own.
 *
 * @example new JunctionTree(network).query({ given: { grass: "wet" }, ask: ["rain"] }).posteriors.rain.yes
 */
export class JunctionTree {
  readonly #network: Network;
  readonly #planner: Planner;
  /** Copying an object is faster than building one, and keeps a key such as `__proto__` as data. */
  readonly #blanks: readonly Record<string, number>[];

  constructor(network: Network, options: InferenceOptions = {}) {
    this.#network = network;
    this.#planner = new Planner(network, checked(optionsSchema, options, "inference").memoryLimit);
    this.#blanks = network.variables.map(({ states }) =>
      Object.fromEntries(states.map((state) => [state, 0])),
    );
  }

  query({ given = {}, ask }: Query = {}): Answer {
    const { variables } = this.#network;
    if (ask !== undefined && !Array.isArray(ask)) {
      throw new InputError(`ask must be a list of variables, got ${shown(ask)}`);
    }
    const findings = findingsOf(this.#network, given);
    const asked = ask?.map((name) => this.#network.indexOf(name)) ?? variables.map((_, index) => index);
    const { logEvidence, posteriors } = this.#solve(findings, asked);
    if (logEvidence === Number.NEGATIVE_INFINITY) throw this.#impossibility(findings);
    const entries = asked.map((variable) => {
      const { name, states } = variables[variable]!;
      const posterior = { ...this.#blanks[variable] };
      for (let at = 0; at < states.length; at++) posterior[states[at]!] = posteriors[variable]![at]!;
      return [name, posterior] as const;
    });
    return { posteriors: Object.fromEntries(entries), logEvidence };
  }

  /** The states of all the variables that are together the most probable, given the evidence. */
  mostProbableExplanation(given: Evidence = {}): Explanation {
    const findings = findingsOf(this.#network, given);
    const plan = this.#planner.planForAll(findings);
    const propagation = this.#planner.compile(plan);
    const logProbability = propagation.collect(Semiring.LogMax, findings).total;
    if (logProbability === Number.NEGATIVE_INFINITY) throw this.#impossibility(findings);
    const states = Int32Array.from(this.#network.variables, (_, variable) => plan.fixed.get(variable) ?? 0);
    propagation.decode(states);
    return { states: this.#network.named(states), logProbability };
  }

  #solve(findings: readonly Finding[], asked: readonly number[]): Solution {
    const posteriors = new Array<ArrayLike<number>>(this.#network.variables.length);
    for (const { variable, state, likelihoods } of findings) {
      if (state !== undefined) posteriors[variable] = likelihoods;
    }
    const open = asked.filter((variable) => posteriors[variable] === undefined);
    let logEvidence = 0;
    for (const task of this.#planner.tasksFor(findings, open)) {
      const propagation = this.#planner.compile(task.plan);
      let mass = propagation.collect(Semiring.Sum, findings);
      if (mass.least < SAFE_LOG_PROBABILITY) mass = propagation.collect(Semiring.LogSum, findings);
      if (mass.total === Number.NEGATIVE_INFINITY) return { logEvidence: mass.total, posteriors: [] };
      if (findings.length > 0) logEvidence = mass.total;
      propagation.distribute(task.asked).forEach((posterior, at) => {
        posteriors[task.asked[at]!] = posterior;
      });
    }
    return { logEvidence, posteriors };
  }

  /** Finds, by bisection, the first finding that those before it rule out. */
  #impossibility(findings: readonly Finding[]): ImpossibleEvidenceError {
    const { variables } = this.#network;
    let possible = 0;
    let impossible = findings.length;
    while (impossible - possible > 1) {
      const middle = (possible + impossible) >>> 1;
      if (Number.isFinite(this.#solve(findings.slice(0, middle), []).logEvidence)) possible = middle;
      else impossible = middle;
    }
    const before = findings.slice(0, possible);
    const { variable, likelihoods } = findings[possible]!;
    const { name, states } = variables[variable]!;
    const posterior = this.#solve(before, [variable]).posteriors[variable]!;
    const others = listed(before.map((finding) => variables[finding.variable]!.name));
    return new ImpossibleEvidenceError(
      `the evidence has probability 0: ${possible > 0 ? `with what is given for ${others}, ` : ""}` +
        `variable ${shown(name)} cannot be ${listed(states.filter((_, at) => likelihoods[at]! > 0))}; ` +
        `it can be ${listed(states.filter((_, at) => posterior[at]! > 0))}`,
    );
  }
}
