import { parseActs, triplesOf } from "@turnwise/core-types";
import { Random } from "@turnwise/numerics";
import { expect, it } from "vitest";
import { CAFES, cafeCalls } from "../testing/cafes.ts";
import { trainingSetOf } from "../training/training-set.ts";
import { learnedPrompts } from "./prompts.ts";

const secret = {
  speaker: "system",
  text: "Zelda, try wintergarden.",
  acts: parseActs("offer(name=wintergarden)"),
};
const database = [...CAFES, { name: "blue door", food: "thai", phone: "555 0199" }];
const set = trainingSetOf([...cafeCalls(60), { id: "once", turns: [secret, secret, secret] }], { database });
const stored = JSON.stringify(learnedPrompts.train(set, Random.fromSeed(1)).toData());
const prompts = learnedPrompts.load(JSON.parse(stored), set);

it.each([
  ["lotus serves thai food.", "offer(name=lotus) & inform(food=thai)"],
  ["What food would you like?", "request(food)"],
  [
    "Try Blue Door! It's Thai. Ring 555-0199.",
    'offer(name="blue door") & inform(food=thai, phone="555 0199")',
  ],
  ["Which food do you fancy?", "request(food)"],
  ["Did you say Greek?", "confirm(food=greek)"],
  ["I found no French restaurant.", "canthelp(food=french)"],
])("reads %s", (text, acts) => {
  expect(triplesOf(prompts.read(text))).toEqual(triplesOf(parseActs(acts)));
});

it("hears no value that the words do not hold", () => {
  expect(prompts.read("Colourless green ideas sleep.")).toEqual([]);
  expect(JSON.stringify(prompts.read("Hello, good food!"))).not.toContain("offer");
  expect(JSON.stringify(prompts.read("The number of lotus is"))).not.toContain("555");
});

it("keeps no word that only one dialogue has", () => {
  expect(stored).toContain("serves");
  expect(stored).not.toMatch(/zelda|wintergarden/i);
});
