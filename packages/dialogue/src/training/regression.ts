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
  for (const { predictors } of measurements) {
    for (const [name] of predictors) if (!columns.has(name)) columns.set(name, columns.size);
  }
  // Sparse rows, as most act types never meet in one turn.
  const products = [...columns.values()].map((column) => new Map([[column, { sum: 1 }]]));
  const moments = [...columns.keys()].map((name) => prior.get(name) ?? 0);
  for (const { predictors, target } of measurements) {
    const amounts = predictors.map(([, amount]) => amount);
    const indices = predictors.map(([name]) => columns.get(name)!);
    indices.forEach((column, at) => {
      const row = products[column]!;
      moments[column]! += amounts[at]! * target;
      for (let otherAt = 0; otherAt < indices.length; otherAt++) {
        const product = amounts[at]! * amounts[otherAt]!;
        const cell = row.get(indices[otherAt]!);
        if (cell === undefined) row.set(indices[otherAt]!, { sum: product });
        else cell.sum += product;
      }
    });
  }

  const weights = [...columns.keys()].map((name) => prior.get(name) ?? 0);
  for (let sweep = 0, change = Infinity; sweep < MOST_SWEEPS && change > TOLERANCE; sweep++) {
    change = 0;
    products.forEach((row, column) => {
      let residual = moments[column]!;
      for (const [other, { sum }] of row) residual -= sum * weights[other]!;
      const weight = Math.max(0, weights[column]! + residual / row.get(column)!.sum);
      change = Math.max(change, Math.abs(weight - weights[column]!));
      weights[column] = weight;
    });
  }
  return new Map([...columns].map(([name, column]) => [name, weights[column]!]));
}

export function weightedSum(weights: Weights, predictors: Predictors): number {
  return predictors.reduce((sum, [name, amount]) => sum + amount * (weights.get(name) ?? 0), 0);
}
