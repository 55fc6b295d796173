import { expect, it } from "vitest";
import { answerTo, shownP, verdictOn } from "./verdicts.ts";

it("says plainly when a claim fails", () => {
  const question = { subject: "It", against: "without", claim: "it helps" };
  expect(answerTo(question, { difference: { value: -2.04 }, p: 0.01 })).toBe(
    "It does 2.0 points worse than without (p = 0.010): the paper's claim that it helps does not hold here.",
  );
});

it("upholds a claim only on a significant difference in its direction", () => {
  expect(verdictOn(3, 0.01)).toBe("holds");
  expect(verdictOn(3, 0.05)).toBe("is not borne out");
  expect(verdictOn(3, null)).toBe("cannot be tested on so little data");
});

it("never rounds p to nothing", () => {
  expect(shownP(0.0004)).toBe("p < 0.001");
});
