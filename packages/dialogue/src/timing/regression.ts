/** Named predictors. A name may repeat, and its amounts then add up. */
export type Predictors = readonly (readonly [name: string, amount: number])[];

export interface Measurement {
  readonly predictors: Predictors;
  readonly target: number;
}

export type Weights = ReadonlyMap<string, number>;

const MOST_SWEEPS = 2000;
const TOLERANCE = 1e-6;

/**
 * Least squares with no weight below 0, by coordinate descent on the normal equations. Each weight is drawn
 * towards its prior (0 where it has none) as if by one more measurement, so a few measurements do no harm.
 */
export function fitWeights(measurements: readonly Measurement[], prior: Weights): Weights {
  const columns = new Map([...prior.keys()].map((name, column) => [name, column]));
  const products = [...prior].map((_, column) => new Map([[column, 1]]));
  const moments = [...prior.values()];
  function columnOf([name]: Predictors[number]): number {
    if (!columns.has(name)) {
      products.push(new Map([[columns.size, 1]]));
      moments.push(0);
      columns.set(name, columns.size);
    }
    return columns.get(name)!;
  }
  for (const { predictors, target } of measurements) {
    const indices = predictors.map(columnOf);
    predictors.forEach(([, amount], at) => {
      const row = products[indices[at]!]!;
      moments[indices[at]!]! += amount * target;
      indices.forEach((other, otherAt) => {
        row.set(other, (row.get(other) ?? 0) + amount * predictors[otherAt]![1]);
      });
    });
  }

  const weights = [...columns.keys()].map((name) => prior.get(name) ?? 0);
  for (let sweep = 0, change = Infinity; sweep < MOST_SWEEPS && change > TOLERANCE; sweep++) {
    change = 0;
    products.forEach((row, column) => {
      let residual = moments[column]!;
      for (const [other, product] of row) residual -= product * weights[other]!;
      const weight = Math.max(0, weights[column]! + residual / row.get(column)!);
      change = Math.max(change, Math.abs(weight - weights[column]!));
      weights[column] = weight;
    });
  }
  return new Map([...columns].map(([name, column]) => [name, weights[column]!]));
}

export function weightedSum(weights: Weights, predictors: Predictors): number {
  return predictors.reduce((sum, [name, amount]) => sum + amount * (weights.get(name) ?? 0), 0);
}
