import { InputError } from "@turnwise/core-types";
import fc from "fast-check";
import { expect, it } from "vitest";
import { script } from "../testing/script.ts";
import { trainingSetOf } from "../training/training-set.ts";
import { decodeModel, encodeModel } from "./file.ts";
import { Model } from "./model.ts";
import { modelDataOf, trainPart } from "./train.ts";

const set = trainingSetOf([script("a", "S hello | Grüß Gott", "U bye")], { keepRare: true });
const model = new Model(
  modelDataOf(set, {
    wording: trainPart(set, "wording", "default", 1),
    channel: trainPart(set, "channel", "default", 1),
  }),
);
const text = await encodeModel(model);
const decode = (contents) => decodeModel(new TextEncoder().encode(contents), "my.model");

it("reads back what it wrote", async () => {
  expect((await decode(text)).data).toEqual(JSON.parse(JSON.stringify(model.data)));
});

it("says what a missing part would have needed", () => {
  expect(() => model.part("channel")).toThrow(
    "the model has no channel for recognition errors: learning one needs user turns with N-best",
  );
});

it.each([
  ["a truncated file", text.slice(0, -5), "my.model is truncated or damaged"],
  ["a foreign file", '{"id": "a", "turns": []}', "my.model is not a Turnwise model"],
  ["a later version", text.replace('"version":1', '"version":99'), "my.model has format version 99"],
])("refuses %s by name", async (_, contents, message) => {
  await expect(decode(contents)).rejects.toThrow(message);
});

it("refuses any changed byte with its own error", async () => {
  const bytes = new TextEncoder().encode(text);
  await fc.assert(
    fc.asyncProperty(fc.nat(bytes.length - 1), fc.integer({ min: 1, max: 255 }), async (at, flip) => {
      await expect(decodeModel(bytes.with(at, bytes[at] ^ flip))).rejects.toThrow(InputError);
    }),
    { seed: 1, numRuns: 300 },
  );
});
