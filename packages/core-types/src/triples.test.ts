import { expect, it } from "vitest";
import { parseActs, sameMeaning } from "./index.ts";

it.each([
  ["inform(a=X, b=y)", "inform(b=Y) & inform(a=x)", true],
  ["affirm & affirm", "affirm", true],
  ["inform(a=x)", "inform(a=y)", false],
  ["request(a)", 'request(a="")', false],
  ["affirm", "", false],
  ['inform("a=1:x")', "inform(a=x)", false],
])("compares %s with %s", (a, b, same) => {
  expect(sameMeaning(parseActs(a), parseActs(b))).toBe(same);
});
