import { readCorpus, readDatabase } from "@turnwise/corpus/node";
import { describeWithSharedData, sharedPath } from "@turnwise/test-kit";
import { describe, expect, it } from "vitest";
import { inferDomain } from "./domain/infer.ts";
import { isSuccess, outcomeOf } from "./success.ts";
import { script } from "./testing/script.ts";

const goal = { constraints: { food: "thai", area: "dontcare" }, requests: ["phone", "postcode"] };
const rows = [
  { name: "lotus", food: "Thai", area: "east", phone: "1" },
  { name: "roma", food: "italian", area: "east", phone: "2" },
];

function outcome(database, lines) {
  const dialogue = { ...script("a", ...lines), goal, success: true };
  return outcomeOf(dialogue, { domain: inferDomain([dialogue]), database });
}

describe("success with a database", () => {
  it("needs a suitable row, and only the requests that the caller asked", () => {
    expect(
      outcome(rows, ["S offer(name=lotus)", "U request(phone)", "S offer(name=lotus, phone=1)"]).kind,
    ).toBe("success");
    expect(outcome(rows, ["S offer(name=roma)"])).toEqual({ kind: "wrong-value", slots: ["food"] });
  });

  it("does not count what was told of another row", () => {
    const lines = [
      "S offer(name=roma)",
      "U request(phone)",
      "S offer(name=roma, phone=2)",
      "U reqalts",
      "S offer(name=lotus)",
    ];
    expect(outcome(rows, lines)).toEqual({ kind: "unanswered", slots: ["phone"] });
  });

  it("does not count what a barge-in cut off", () => {
    expect(outcome(rows, ["S hello & offer(name=lotus)", "U1 bye"]).kind).toBe("no-result");
  });
});

describe("success without a database", () => {
  it("needs a result after the constraints were stated", () => {
    expect(outcome(undefined, ["U inform(food=thai)", "S offer(name=x)"]).kind).toBe("success");
    expect(outcome(undefined, ["S offer(name=x)", "U inform(food=thai)"]).kind).toBe("no-result");
  });

  it("needs the last thing said of each constraint to agree", () => {
    const lines = ["U inform(food=thai)", "S impl-conf(food=greek) & offer(name=x)"];
    expect(outcome(undefined, lines)).toEqual({ kind: "wrong-value", slots: ["food"] });
  });
});

describeWithSharedData("success on DSTC2", () => {
  it("is 80%, where callers themselves said 93%", async () => {
    const { dialogues } = await readCorpus(sharedPath("corpora/dstc2_traindev.tar.gz"));
    const setting = {
      domain: inferDomain(dialogues),
      database: await readDatabase(sharedPath("corpora/restaurants.json")),
    };
    expect(
      dialogues.filter((dialogue) => isSuccess(dialogue, setting)).length / dialogues.length,
    ).toBeCloseTo(0.8, 2);
  });
});
