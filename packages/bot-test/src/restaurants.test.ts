import { readCorpus, readDatabase } from "@turnwise/corpus/node";
import { Model, trainingSetOf, trainPart } from "@turnwise/dialogue";
import { describeWithSharedData, sharedPath } from "@turnwise/test-kit";
import { beforeAll, expect, it } from "vitest";
import { switchboard } from "./protocol/switchboard.ts";
import { testBot } from "./test-bot.ts";
import { callerModel } from "./testing/models.ts";
import { restaurantBot } from "./testing/restaurant-bot.ts";

describeWithSharedData("a DSTC2 caller on a clear line", () => {
  const models = {};
  let rows;

  beforeAll(async () => {
    const { dialogues } = await readCorpus(sharedPath("corpora/dstc2_traindev.tar.gz"));
    rows = await readDatabase(sharedPath("corpora/restaurants.json"));
    models.with = callerModel({ dialogues, database: rows }, ["prompts"]);
    // Of the parts that these bots meet, only the habits learn from the database.
    const habits = trainPart(trainingSetOf(dialogues), "habits", "default", 1);
    models.without = new Model({
      ...models.with.data,
      database: undefined,
      parts: { ...models.with.data.parts, habits },
    });
  }, 600_000);

  it.each([
    ["with", {}],
    ["with", { layout: "reversed", greets: false }],
    ["with", { layout: "merged", tells: "all", asksAll: false }],
    ["with", { confirms: true, asksMore: true }],
    ["with", { words: "own" }],
    ["without", {}],
    ["without", { confirms: true }],
    ["without", { words: "own" }],
    ["without", { layout: "merged", tells: "all", greets: false }],
  ])("passes a correct bot in nine calls of ten, %s a database: %o", async (kind, style) => {
    const bot = switchboard(() => restaurantBot(rows, style));
    const { success } = await testBot(models[kind], { bot, dialogues: 150, noise: 0 });
    expect(success.value).toBeGreaterThanOrEqual(0.9);
  });
});
