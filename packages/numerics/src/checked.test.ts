import { InputError } from "@turnwise/core-types";
import { expect, it } from "vitest";
import * as z from "zod";
import { checked } from "./checked.ts";

const schema = z
  .strictObject({
    turns: z.array(z.object({ speaker: z.enum(["system", "user"]) })),
    acts: z.union([z.string(), z.array(z.int().min(1))]),
    bins: z.union([z.int(), z.literal("mdl")], 'must be "mdl" or a whole number'),
  })
  .partial();

it("gives the value as the schema reads it", () => {
  expect(checked(z.object({ l2: z.number().default(1) }), {})).toEqual({ l2: 1 });
});

it.each([
  [[1, 2], "expected an object, got a list of 2"],
  [{ turns: [{}] }, 'turns[0].speaker: expected "system" or "user", got nothing'],
  [{ acts: [1, 0] }, "acts[1]: expected at least 1, got 0"],
  [{ bins: "many\n" }, 'bins: must be "mdl" or a whole number, got "many\\n"'],
])("refuses %j with the field, what is allowed and what it got", (value, message) => {
  expect(() => checked(schema, value)).toThrow(new InputError(message));
  expect(() => checked(schema, value, "line 3")).toThrow(new InputError(`line 3: ${message}`));
});
