/** From here on, the series is right to the last few bits. */
const LARGE = 16;
const TABULATED = 2 ** 12;

/** Stirling's series, after Γ(x + 1) = x Γ(x) has moved x into its range. */
function byStirling(value: number): number {
  let x = value;
  let divisor = 1;
  while (x < LARGE) divisor *= x++;
  const square = 1 / (x * x);
  const series = (1 / 12 - (1 / 360 - (1 / 1260 - square / 1680) * square) * square) / x;
  return (x - 0.5) * Math.log(x) - x + Math.log(Math.sqrt(2 * Math.PI) / divisor) + series;
}

let wholeNumbers: Float64Array | undefined;

/** ln Γ(x) for x > 0, which is ln (x − 1)! for a whole number. */
export function logGamma(x: number): number {
  if (x >= TABULATED || !Number.isInteger(x)) return byStirling(x);
  wholeNumbers ??= Float64Array.from({ length: TABULATED }, (_, whole) =>
    whole > 2 ? byStirling(whole) : 0,
  );
  return wholeNumbers[x]!;
}
