const TERMS = 100;
const SERIES_LIMIT = 3;

/** P(|Z| ≥ |z|) for a standard normal Z. It keeps its digits far into the tail, where 1 − erf gives 0. */
export function normalTwoTailed(z: number): number {
  const size = Math.abs(z);
  const density = Math.exp(-(size ** 2) / 2) / Math.sqrt(2 * Math.PI);
  let tail = 0;
  if (size < SERIES_LIMIT) {
    // Φ(z) − ½ = φ(z) (z + z³/3 + z⁵/15 + …)
    for (let term = TERMS; term >= 1; term--) tail = (size ** 2 / (2 * term + 1)) * (1 + tail);
    return 1 - 2 * density * size * (1 + tail);
  }
  // Laplace's continued fraction: 1 − Φ(z) = φ(z) / (z + 1/(z + 2/(z + …)))
  for (let term = TERMS; term >= 1; term--) tail = term / (size + tail);
  return (2 * density) / (size + tail);
}
