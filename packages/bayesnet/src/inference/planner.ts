import { InputError } from "@turnwise/core-types";
import type { Network } from "../network/network.ts";
import type { Finding } from "./evidence.ts";
import { Effort, type Plan, planFor } from "./plan.ts";
import { Propagation } from "./propagation.ts";
import { ancestorsOf, fixedStates } from "./pruning.ts";

/** One tree, and the variables to ask of it. */
export interface Task {
  readonly plan: Plan;
  readonly asked: readonly number[];
}

/** Pruning and compiling cost about as much, for each variable, as propagating over this many bytes. */
const BYTES_WORTH_PRUNING = 40_000;

function inUnits(bytes: number): string {
  const [unit, name] = bytes < 2 ** 30 ? [2 ** 20, "MiB"] : [2 ** 30, "GiB"];
  return `${Number((bytes / unit).toPrecision(3))} ${name}`;
}

/** Chooses between the whole network's tree, which is compiled once, and trees pruned for one query. */
export class Planner {
  readonly #network: Network;
  readonly #memoryLimit: number;
  #roughBytes: number | undefined;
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
      if (this.#whole.bytes <= this.#memoryLimit) return [{ plan: this.#whole, asked }];
    }
    return this.#prunedTasks(findings, asked);
  }

  /** One tree over every variable that the evidence leaves free. */
  planForAll(findings: readonly Finding[]): Plan {
    const plan = planFor(this.#network, this.#network.order, fixedStates(findings), Effort.oneQuery);
    if (plan.bytes > this.#memoryLimit) throw this.#refusal(plan);
    return plan;
  }

  compile(plan: Plan): Propagation {
    if (plan !== this.#whole) return new Propagation(this.#network, plan);
    this.#compiled ??= new Propagation(this.#network, plan);
    return this.#compiled;
  }

  #planWhole(effort: number): Plan {
    return planFor(this.#network, this.#network.order, new Map(), effort);
  }

  #prefersWhole(findings: readonly Finding[], asked: readonly number[]): boolean {
    const count = this.#network.variables.length;
    this.#roughBytes ??= this.#planWhole(Effort.least).bytes;
    if (this.#roughBytes > 64 * this.#memoryLimit) return false;
    if (this.#roughBytes <= BYTES_WORTH_PRUNING * count) return true;
    return this.#relevant(findings, asked).size - fixedStates(findings).size > count / 2;
  }

  #relevant(findings: readonly Finding[], asked: readonly number[]): Set<number> {
    return ancestorsOf(this.#network, [...findings.map(({ variable }) => variable), ...asked]);
  }

  /** Fewer questions have fewer ancestors, so a list that does not fit is halved. */
  #prunedTasks(findings: readonly Finding[], asked: readonly number[]): Task[] {
    const relevant = [...this.#relevant(findings, asked)];
    const plan = planFor(this.#network, relevant, fixedStates(findings), Effort.oneQuery);
    if (plan.bytes <= this.#memoryLimit) return [{ plan, asked }];
    if (asked.length <= 1) throw this.#refusal(plan);
    const middle = asked.length >>> 1;
    return [asked.slice(0, middle), asked.slice(middle)].flatMap((half) => this.#prunedTasks(findings, half));
  }

  #refusal({ bytes, forest }: Plan): InputError {
    const size = `${forest === undefined ? "at least " : ""}${inUnits(bytes)}`;
    return new InputError(
      `this query needs ${size} of memory even when pruned, and the limit is ${inUnits(this.#memoryLimit)}`,
    );
  }
}
