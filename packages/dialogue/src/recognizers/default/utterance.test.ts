import { describe, expect, it } from "vitest";
import { Utterance } from "./utterance.ts";

const heardAt = (scale) =>
  new Utterance(
    [
      { text: "to lima", score: 0.75 * scale },
      { text: "to oslo", score: 0.25 * scale },
    ],
    false,
  );

describe("an utterance", () => {
  it("weighs words by their share of the list, however low its scores, and keeps the total apart", () => {
    const [loud, faint] = [heardAt(1), heardAt(1 / 16)];
    expect(faint.grams).toEqual(loud.grams);
    expect(faint.grams.get("to")).toBe(1);
    expect(faint.grams.get("lima")).toBeGreaterThan(faint.grams.get("oslo"));
    expect([loud.total, faint.total]).toEqual([1, 1 / 16]);
  });
});
