const POINT_NUMBER = /^[+-]?(\d+(\.\d*)?|\.\d+)(e[+-]?\d+)?$/i;

/** A finite number as programs write it. `Number` alone would also take `0x1f`, a blank and `Infinity`. */
export function plainNumber(text: string): number | undefined {
  const number = POINT_NUMBER.test(text) ? Number(text) : Number.NaN;
  return Number.isFinite(number) ? number : undefined;
}

/** A number with a decimal point or a decimal comma, for amounts too small to need a thousands mark. */
export function decimalNumber(text: string): number | undefined {
  return plainNumber(text.normalize("NFKC").replace(",", "."));
}
