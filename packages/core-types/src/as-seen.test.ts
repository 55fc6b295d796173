import { expect, it } from "vitest";
import { actOf } from "./act.ts";
import { asSeen } from "./as-seen.ts";
import { sameMeaning } from "./index.ts";

it.each(["Le\u00a0Café", "le cafe\u0301", " le  café ", "le café\u200b"])(
  "takes %j for the value that it looks like",
  (value) => {
    expect(sameMeaning([actOf("inform", [["to", value]])], [actOf("inform", [["to", "le café"]])])).toBe(
      true,
    );
  },
);

it("keeps line breaks, and the joiners that spell Persian words", () => {
  expect(asSeen("می\u200cروم\nnow")).toBe("می\u200cروم\nnow");
});
