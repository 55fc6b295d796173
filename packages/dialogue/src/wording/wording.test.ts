import { parseActs } from "@turnwise/core-types";
import { Random } from "@turnwise/numerics";
import { expect, it } from "vitest";
import { script } from "../testing/script.ts";
import { trainingSetOf } from "../training/training-set.ts";
import { minedWording } from "./wording.ts";

const dialogues = ["thai", "greek", "north american"].map((food, index) =>
  script(
    food,
    "S hello | Welcome.",
    `U inform(food=${food}, area=north) | ${food} food in the north`,
    `S offer(hour=${index + 7}, minute=${index}) | It opens at ${index + 7}:0${index}.`,
    "U inform(food=dontcare) | any kind",
    `U inform(food=${food}) | ${food} food`,
    `U bye | bye from caller ${index}`,
  ),
);
const random = Random.fromSeed(1);
const wording = minedWording.train(trainingSetOf(dialogues), random);
const say = (speaker, acts) => wording.say(speaker, parseActs(acts), random);

it("puts new values into a shared wording", () => {
  expect(say("user", "inform(area=west) & inform(food=polish)")).toBe("polish food in the west");
  expect(say("system", "offer(hour=11, minute=5)")).toBe("It opens at 11:05.");
});

it("uses a value's own wording where it is never spelt out", () => {
  expect(new Set(Array.from({ length: 20 }, () => say("user", "inform(food=dontcare)")))).toEqual(
    new Set(["any kind"]),
  );
});

it("joins the wordings of parts, and falls back on the notation", () => {
  expect(say("system", "hello & request(food) & offer(hour=1, minute=30)")).toBe(
    "Welcome. request(food) It opens at 1:30.",
  );
});

it("keeps no wording that fewer than three dialogues share, unless asked to", () => {
  expect(say("user", "bye")).toBe("bye()");
  const everything = minedWording.train(trainingSetOf(dialogues, { keepRare: true }), random);
  expect(everything.say("user", parseActs("bye"), random)).toMatch(/^bye from caller/);
});
