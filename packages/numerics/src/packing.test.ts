import { InputError } from "@turnwise/core-types";
import { expect, it } from "vitest";
import {
  packDoubles,
  packFloats,
  packIntegers,
  unpackDoubles,
  unpackFloats,
  unpackIntegers,
} from "./packing.ts";

it("gives back the same bits, also of a view into a larger array", () => {
  const floats = Float32Array.of(9, -0, 0.1, 1e-42).subarray(1);
  expect(unpackFloats(packFloats(floats), 3)).toEqual(floats);
  expect(unpackDoubles(packDoubles(Float64Array.of(Math.PI)))).toEqual(Float64Array.of(Math.PI));
  expect(unpackIntegers(packIntegers(Int32Array.of(-1, 7)))).toEqual(Int32Array.of(-1, 7));
});

it.each(["AAA", "AA=A", "AA!AAA==", "AAAA", packFloats(Float32Array.of(Number.NaN)), 7])(
  "refuses %j",
  (text) => {
    expect(() => unpackFloats(text)).toThrow(InputError);
  },
);

it("refuses the wrong length", () => {
  expect(() => unpackFloats(packFloats(new Float32Array(2)), 3)).toThrow("expected 3 packed numbers, got 2");
});
