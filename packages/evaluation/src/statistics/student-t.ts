import { CONFIDENCE } from "./interval.ts";

const HALVINGS = 52;

/** P(|T| ≤ √ν tan θ), by the finite series for whole ν (Abramowitz and Stegun, 26.7.3–4). */
function centralProbability(angle: number, freedom: number): number {
  const isOdd = freedom % 2 === 1;
  const cosine = Math.cos(angle);
  let series = 0;
  let term = isOdd ? cosine : 1;
  for (let power = freedom % 2; power <= freedom - 2; power += 2) {
    series += term;
    term *= (cosine ** 2 * (power + 1)) / (power + 2);
  }
  return isOdd ? (2 / Math.PI) * (angle + Math.sin(angle) * series) : Math.sin(angle) * series;
}

/** Student's t with these degrees of freedom lies within this distance of 0 with the probability `CONFIDENCE`. */
export function studentCriticalValue(freedom: number): number {
  let low = 0;
  let high = Math.PI / 2;
  for (let halving = 0; halving < HALVINGS; halving++) {
    const middle = (low + high) / 2;
    if (centralProbability(middle, freedom) < CONFIDENCE) low = middle;
    else high = middle;
  }
  return Math.sqrt(freedom) * Math.tan(low);
}
