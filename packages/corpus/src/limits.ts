import { InputError } from "@turnwise/core-types";

const MEBIBYTE = 2 ** 20;

/** Each is well above real use, and is there so that a wrong or damaged file is refused quickly. */
export const LIMITS = {
  /** Characters in one JSON value: a line, or an item of the array that a file holds. */
  recordLength: 64 * MEBIBYTE,
  /** Bytes in a file that is read whole, which is any but a list of JSON dialogues. */
  fileSize: 500 * MEBIBYTE,
  turns: 100_000,
  nesting: 100,
  /** How many times its packed size an archive may grow, once it is past `freeExpansion` bytes. */
  expansion: 500,
  freeExpansion: 64 * MEBIBYTE,
  archiveDepth: 4,
} as const;

export function pastLimit(what: string, limit: number, unit: string): InputError {
  return new InputError(`${what} is past the limit of ${limit.toLocaleString("en-US")} ${unit}`);
}
