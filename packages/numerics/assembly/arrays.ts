// An array is its address in a workspace. Kernels allocate nothing and keep no state.

export function floatAt(array: usize, index: i32): f32 {
  return load<f32>(array + ((index as usize) << 2));
}

export function setFloat(array: usize, index: i32, value: f32): void {
  store<f32>(array + ((index as usize) << 2), value);
}

export function integerAt(array: usize, index: i32): i32 {
  return load<i32>(array + ((index as usize) << 2));
}

export function setInteger(array: usize, index: i32, value: i32): void {
  store<i32>(array + ((index as usize) << 2), value);
}

export function doubleAt(array: usize, index: i32): f64 {
  return load<f64>(array + ((index as usize) << 3));
}

/** The size of `count` floats or integers. */
export function bytesOf(count: i32): usize {
  return (count as usize) << 2;
}

/** The address of a row in a matrix of floats. */
export function rowAt(matrix: usize, row: i32, width: i32): usize {
  return matrix + (row as usize) * bytesOf(width);
}
