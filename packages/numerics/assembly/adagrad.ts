import { floatAt, integerAt, setFloat } from "./arrays";

/** Smaller residuals wait until they add up to this, so a row moves the weights of only a few outputs. */
const SMALLEST_RESIDUAL: f32 = 0.03;

/** An AdaGrad step of a linear model for one sparse row. `waiting` holds a residual for each output. */
export function stepAdagrad(
  starts: usize,
  indices: usize,
  values: usize,
  row: i32,
  residuals: usize,
  waiting: usize,
  width: i32,
  weights: usize,
  squares: usize,
  rate: f32,
): void {
  const end = integerAt(starts, row + 1);
  for (let output = 0; output < width; output++) {
    const residual = floatAt(waiting, output) + floatAt(residuals, output);
    setFloat(waiting, output, residual);
    if (abs(residual) < SMALLEST_RESIDUAL) continue;
    setFloat(waiting, output, 0);
    for (let at = integerAt(starts, row); at < end; at++) {
      const place = integerAt(indices, at) * width + output;
      const gradient = residual * floatAt(values, at);
      const square = floatAt(squares, place) + gradient * gradient;
      setFloat(squares, place, square);
      setFloat(weights, place, floatAt(weights, place) - (rate * gradient) / sqrt<f32>(1 + square));
    }
  }
}
