import { InputError } from "@turnwise/core-types";
import type { Floats, Workspace } from "../kernels/workspace.ts";

/** A smooth function that is never negative, such as a loss. */
export interface Objective {
  valueAt(point: Floats): number;
  /** Writes the gradient at `point`, which is the point that was evaluated last. */
  gradientAt(point: Floats, gradient: Floats): void;
  /** Fits `precondition` to the point that was evaluated last. */
  measureCurvature(): void;
  /** target = M⁻¹ source, where M is positive definite and resembles the Hessian. */
  precondition(source: Floats, target: Floats): void;
}

export interface Stopping {
  /** Stops once five iterations together lower the value by less than this share of it. */
  readonly tolerance: number;
  readonly maxIterations: number;
}

export interface Convergence {
  readonly objective: number;
  readonly iterations: number;
  /** False if `maxIterations` cut the search short. */
  readonly converged: boolean;
}

const REMEMBERED_STEPS = 5;
const STOPPING_WINDOW = 5;
const SUFFICIENT_DECREASE = 1e-4;
const MOST_BACKTRACKS = 20;

/** A step, and the change in the gradient that it brought. */
interface Pair {
  readonly step: Floats;
  readonly change: Floats;
  /** step · change */
  curvature: number;
}

/** Limited-memory BFGS with a preconditioner as its first guess at the inverse Hessian (Nocedal and Wright, 7.2). */
class Search {
  point: Floats;
  value: number;
  readonly #workspace: Workspace;
  readonly #objective: Objective;
  readonly #direction: Floats;
  #gradient: Floats;
  /** Newest first. */
  readonly #pairs: Pair[] = [];
  /** Pairs out of use, as a workspace frees nothing. The first is the scratch space of an iteration. */
  readonly #spares: Pair[] = [];

  constructor(workspace: Workspace, objective: Objective, start: Floats) {
    this.#workspace = workspace;
    this.#objective = objective;
    this.point = start;
    this.#gradient = workspace.floats(start.length);
    this.#direction = workspace.floats(start.length);
    this.value = objective.valueAt(start);
    objective.gradientAt(start, this.#gradient);
  }

  /** Moves downhill. Returns false if floats can tell no lower point. */
  iterate(): boolean {
    if (this.#spares.length === 0) this.#spares.push(this.#newPair());
    const slope = this.#chooseDirection();
    if (!Number.isFinite(slope))
      throw new InputError("the features or weights are too large: training overflows");
    if (slope < 0 && this.#searchLine(slope)) return true;
    // The history may have misled, so only a failure without it is final.
    if (this.#pairs.length === 0) return false;
    this.#spares.push(...this.#pairs.splice(0));
    return this.iterate();
  }

  /** The two-loop recursion. Each update also takes the dot product that the next one needs. */
  #chooseDirection(): number {
    const pairs = this.#pairs;
    const direction = this.#direction;
    const gradient = this.#gradient;
    const work = this.#spares[0]!.step;
    let scale = 1;
    if (pairs[0]) {
      this.#objective.precondition(pairs[0].change, work);
      scale = pairs[0].curvature / this.#dot(pairs[0].change, work);
    }
    let product = this.#combine(work, -1, gradient, 0, gradient, pairs[0]?.step);
    const shares = pairs.map(({ change, curvature }, age) => {
      const share = product / curvature;
      product = this.#combine(work, 1, work, -share, change, pairs[age + 1]?.step);
      return share;
    });
    this.#objective.precondition(work, direction);
    product = scale * this.#dot(direction, pairs.at(-1)?.change ?? gradient);
    for (let age = pairs.length - 1; age >= 0; age--, scale = 1) {
      const { step, curvature } = pairs[age]!;
      const share = shares[age]! - product / curvature;
      product = this.#combine(direction, scale, direction, share, step, pairs[age - 1]?.change ?? gradient);
    }
    return product;
  }

  /** Backtracks from a full step, which nearly always does, to the minimum of a fitted parabola. */
  #searchLine(slope: number): boolean {
    const { step: point, change: gradient } = this.#spares[0]!;
    for (let length = 1, tries = 0; tries < MOST_BACKTRACKS; tries++) {
      if (this.value + length * slope * 1e-2 === this.value) break;
      this.#combine(point, 1, this.point, length, this.#direction);
      const value = this.#objective.valueAt(point);
      if (value <= this.value + SUFFICIENT_DECREASE * length * slope) {
        this.#objective.gradientAt(point, gradient);
        this.#moveTo(point, gradient, value);
        return true;
      }
      const lowest = (-slope * length) / (2 * (value - this.value - slope * length));
      length *= lowest > 0.1 ? Math.min(lowest, 0.5) : 0.1;
    }
    return false;
  }

  /** The old point and gradient become the newest pair, in place. */
  #moveTo(point: Floats, gradient: Floats, value: number): void {
    const step = this.point;
    const change = this.#gradient;
    this.#combine(step, 1, point, -1, step);
    const pair = { step, change, curvature: this.#combine(change, 1, gradient, -1, change, step) };
    this.point = point;
    this.#gradient = gradient;
    this.value = value;
    this.#spares.shift();
    // Where the objective is not convex, a pair would spoil the estimate's positive definiteness.
    (pair.curvature > 0 ? this.#pairs : this.#spares).unshift(pair);
    this.#spares.push(...this.#pairs.splice(REMEMBERED_STEPS));
  }

  #newPair(): Pair {
    const { length } = this.point;
    return { step: this.#workspace.floats(length), change: this.#workspace.floats(length), curvature: 0 };
  }

  #dot(left: Floats, right: Floats): number {
    return this.#workspace.kernels.dot(left.address, right.address, left.length);
  }

  /** target = a × left + b × right; returns target · probe. */
  #combine(target: Floats, a: number, left: Floats, b: number, right: Floats, probe = left): number {
    const { kernels } = this.#workspace;
    return kernels.combine(target.address, a, left.address, b, right.address, probe.address, target.length);
  }
}

/** Minimises by L-BFGS, and leaves the lowest point found in `point`, which is also where it starts. */
export function minimize(
  workspace: Workspace,
  objective: Objective,
  point: Floats,
  stopping: Stopping,
): Convergence {
  const search = new Search(workspace, objective, point);
  const values = [search.value];
  let converged = false;
  for (let nextMeasure = 0; !converged && values.length <= stopping.maxIterations; ) {
    // Curvature changes fast at first and then settles, so it is measured ever more rarely.
    if (values.length > nextMeasure) {
      objective.measureCurvature();
      nextMeasure = 2 * values.length;
    }
    if (search.iterate()) {
      values.push(search.value);
      const gain = (values.at(-1 - STOPPING_WINDOW) ?? Number.POSITIVE_INFINITY) - search.value;
      // A value that tends to 0 would never settle as a share of itself.
      converged = gain <= stopping.tolerance * Math.max(search.value, 1e-4 * values[0]!);
    } else converged = true;
  }
  point.view.set(search.point.view);
  return { objective: search.value, iterations: values.length - 1, converged };
}
