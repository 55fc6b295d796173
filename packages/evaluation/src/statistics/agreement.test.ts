import { expect, it } from "vitest";
import { agreement } from "./index.ts";

// Krippendorff's worked example of four judges and twelve items, an item a word.
const ratings = "11.1 2232 3333 3333 2222 1234 4444 1121 2222 .555 ..11 .3.."
  .split(" ")
  .map((item) => [...item].map((rating) => (rating === "." ? null : Number(rating))));

it.each([
  ["nominal", 0.743],
  ["ordinal", 0.815],
  ["interval", 0.849],
])("gives the published alpha on a %s scale", (scale, alpha) => {
  expect(agreement(ratings, scale)).toEqual({
    items: 11,
    raw: expect.closeTo(9 / 11, 12),
    alpha: expect.closeTo(alpha, 3),
  });
});

it("has no alpha where nothing varies, and no result where no item was rated twice", () => {
  expect(
    agreement([
      [false, false],
      [false, undefined, false],
    ]),
  ).toEqual({ items: 2, raw: 1, alpha: undefined });
  expect(
    agreement([
      ["good", null],
      [null, "bad"],
    ]),
  ).toBeUndefined();
});
