import { InputError } from "@turnwise/core-types";
import type { Network } from "../network/network.ts";
import { product } from "../network/table.ts";
import type { Finding } from "./evidence.ts";
import { Effort, type Plan, planFor } from "./plan.ts";
import { Propagation } from "./propagation.ts";
import { ancestorsOf, deepestFirst, fixedStates } from "./pruning.ts";
import { Storage } from "./storage.ts";

/** One tree, and the variables to ask of it. */
export interface Task {
  readonly plan: Plan;
  readonly asked: readonly number[];
}

/** What a tree for one query costs, in entries of the compiled tree: for each of its variables, and of its entries. */
const COST_OF_A_VARIABLE = 6000;
const COST_OF_AN_ENTRY = 3;
/** A tree with this many entries for each variable takes far longer to query than another does to plan. */
const WORTH_A_TRIAL = 8 * COST_OF_A_VARIABLE;
/** No better elimination order will shrink a tree by more than this. */
const BEST_CASE = 64;

/** A pruned tree lasts one query, so all networks' can lie in one memory. That is never freed, hence the limit. */
const MOST_SHARED_BYTES = 2 ** 26;
const sharedStorage = new Storage();

function inUnits(bytes: number): string {
  const [unit, name] = bytes < 2 ** 30 ? [2 ** 20, "MiB"] : [2 ** 30, "GiB"];
  return `${Number((bytes / unit).toPrecision(3))} ${name}`;
}

/** Chooses between the whole network's tree, which is compiled once, and trees pruned for one query. */
export class Planner {
  readonly #network: Network;
  readonly #memoryLimit: number;
  readonly #prunedStorage = new Storage();
  #rough: Plan | undefined;
  #whole: Plan | undefined;
  #compiled: Propagation | undefined;

  constructor(network: Network, memoryLimit: number) {
    this.#network = network;
    this.#memoryLimit = memoryLimit;
  }

  /** Trees that answer for all the variables asked, none of which has hard evidence. Builds no table. */
  tasksFor(findings: readonly Finding[], asked: readonly number[]): Task[] {
    if (this.#prefersWhole(findings, asked)) {
      this.#whole ??= this.#planWhole(Effort.manyQueries);
      const whole = this.#whole;
      if (whole.bytes <= this.#memoryLimit && !this.#trialBeats(whole, findings, asked)) {
        return [{ plan: whole, asked }];
      }
    }
    return this.#prunedTasks(findings, asked, Effort.oneQuery);
  }

  /** One tree over every variable that the evidence leaves free. */
  planForAll(findings: readonly Finding[]): Plan {
    const plan = planFor(this.#network, this.#network.order, fixedStates(findings), Effort.oneQuery);
    if (plan.bytes > this.#memoryLimit) throw this.#refusal(plan);
    return plan;
  }

  /** A pruned tree serves one query, and is good until any planner compiles the next. */
  compile(plan: Plan): Propagation {
    if (plan !== this.#whole) {
      const storage = plan.bytes <= MOST_SHARED_BYTES ? sharedStorage : this.#prunedStorage;
      return new Propagation(this.#network, plan, storage, true);
    }
    this.#compiled ??= new Propagation(this.#network, plan, new Storage(), false);
    return this.#compiled;
  }

  #planWhole(effort: number): Plan {
    return planFor(this.#network, this.#network.order, new Map(), effort);
  }

  #prefersWhole(findings: readonly Finding[], asked: readonly number[]): boolean {
    const { sizes } = this.#network;
    this.#rough ??= this.#planWhole(Effort.least);
    const { forest, bytes } = this.#rough;
    if (forest === undefined || bytes > BEST_CASE * this.#memoryLimit) return false;
    if (bytes / 8 <= (COST_OF_A_VARIABLE * sizes.length) / 2) return true;
    const free = this.#relevant(findings, asked);
    let saved = -COST_OF_A_VARIABLE * free.size;
    for (const variable of fixedStates(findings).keys()) free.delete(variable);
    for (const { scope, size } of forest.cliques) {
      const kept = scope.filter((variable) => free.has(variable));
      saved += size - COST_OF_AN_ENTRY * product(kept, sizes);
    }
    return saved <= 0;
  }

  /** Evidence can allow a far better order than the whole tree's, which only planning anew will show. */
  #trialBeats(whole: Plan, findings: readonly Finding[], asked: readonly number[]): boolean {
    if (whole.bytes / 8 < WORTH_A_TRIAL * whole.variables.length) return false;
    return COST_OF_AN_ENTRY * this.#planPruned(findings, asked, Effort.least).bytes < whole.bytes;
  }

  #planPruned(findings: readonly Finding[], asked: readonly number[], effort: number): Plan {
    return planFor(this.#network, [...this.#relevant(findings, asked)], fixedStates(findings), effort);
  }

  #relevant(findings: readonly Finding[], asked: readonly number[]): Set<number> {
    return ancestorsOf(this.#network, [...findings.map(({ variable }) => variable), ...asked]);
  }

  /**
   * Fewer questions have fewer ancestors, so a list that does not fit is halved. Its deepest variable is likely
   * the hardest, and is tried alone first so that a refusal comes quickly.
   */
  #prunedTasks(findings: readonly Finding[], asked: readonly number[], effort: number): Task[] {
    const plan = this.#planPruned(findings, asked, effort);
    if (plan.bytes <= this.#memoryLimit) return [{ plan, asked }];
    if (asked.length <= 1) throw this.#refusal(plan);
    const [deepest, ...others] = deepestFirst(this.#network, asked);
    const covered = this.#relevant(findings, [deepest!]);
    const [first] = this.#prunedTasks(findings, [deepest!], Effort.oneQuery);
    const rest = others.filter((variable) => !covered.has(variable));
    const halves = [rest.slice(0, rest.length >>> 1), rest.slice(rest.length >>> 1)];
    return [
      { plan: first!.plan, asked: asked.filter((variable) => covered.has(variable)) },
      ...halves
        .filter((half) => half.length > 0)
        .flatMap((half) =>
          this.#prunedTasks(findings, half, half.length > 1 ? Effort.least : Effort.oneQuery),
        ),
    ];
  }

  #refusal({ bytes, forest }: Plan): InputError {
    const size = `${forest === undefined ? "at least " : ""}${inUnits(bytes)}`;
    return new InputError(
      `this query needs ${size} of memory even when pruned, and the limit is ${inUnits(this.#memoryLimit)}`,
    );
  }
}
