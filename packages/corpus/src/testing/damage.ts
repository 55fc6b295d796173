import { InputError } from "@turnwise/core-types";
import fc from "fast-check";

/** Copies of a text with a few stretches overwritten by marks that mean something to a parser, and by noise. */
export function damaged(text: string): fc.Arbitrary<string> {
  const insert = fc.oneof(
    fc.constantFrom(..."{}[]'\"\\,;:%?@#\n\r\t -", "", "1e999", "__proto__"),
    fc.string({ unit: "binary" }),
  );
  return fc
    .array(fc.tuple(fc.nat(text.length), fc.nat(6), insert), { minLength: 1, maxLength: 4 })
    .map((edits) =>
      edits.reduce((sofar, [at, cut, added]) => sofar.slice(0, at) + added + sofar.slice(at + cut), text),
    );
}

/** Passes if the work succeeds or refuses its input, and fails on any other error. */
export async function readsOrRefuses(work: () => Promise<unknown>): Promise<void> {
  try {
    await work();
  } catch (error) {
    if (!(error instanceof InputError)) throw error;
  }
}
