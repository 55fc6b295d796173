import { parseActs } from "@turnwise/core-types";
import { expect, it } from "vitest";
import { compareArms } from "./user-study.ts";

const system = (acts) => ({ speaker: "system", acts: parseActs(acts) });
const user = (acts) => ({
  speaker: "user",
  acts: parseActs(acts),
  heard: [{ acts: parseActs(acts), score: 0.9 }],
});

function visit(arm, caller, answers, ...heard) {
  return {
    id: `${arm}-${caller}-${answers}`,
    caller,
    success: heard.at(-1) === "airport",
    goal: { constraints: { to: "airport" }, requests: [] },
    selfLabelled: true,
    study: { arm, model: `${arm}.model`, answers },
    turns: [
      ...heard.flatMap((to) => [system("request(to)"), user(`inform(to=${to})`)]),
      system("offer(name=28X)"),
    ],
  };
}

async function tablesOf(dialogues) {
  const { sections } = await compareArms([{ name: "study.jsonl", format: "native", dialogues }]);
  return Object.fromEntries(sections[0].blocks.map((block) => [block.name, block]));
}

const tables = await tablesOf([
  visit("B", "b1", [5, 5, 5, 5, null, 5], "newport", "airport"),
  visit("A", "a1", [1, 1, 1, 1, 1, 1], "newport"),
  visit("A", "a1", [3, 3, 3, 3, 3, 3], "newport", "airport"),
  visit("A", "a2", [5, 5, 5, 5, 5, 5], "airport"),
  visit("A", "a3", undefined, "newport"),
]);
const row = (name) =>
  tables["high-level"].rows
    .find(([title]) => title.startsWith(name))
    .slice(1)
    .map(({ figure }) => figure);

it("counts each arm's visitors, dialogues and questionnaires", () => {
  expect(tables.arms.rows).toEqual([
    ["A: A.model", 3, 4, 3],
    ["B: B.model", 1, 1, 1],
  ]);
});

it("takes success as it was recorded, and errors as values that are not the scenario's", () => {
  expect(row("M1")).toEqual([50, 100]);
  expect(row("M8")).toEqual([100 / 3, 100]);
});

it("weighs each visitor alike in Table 9, and leaves out what was passed over", () => {
  expect(tables.answers.rows.map((cells) => cells.slice(1)).slice(3, 5)).toEqual([
    [3.5, 5],
    [3.5, null],
  ]);
});

it("keeps an interval on the scale", async () => {
  const { answers } = await tablesOf(
    Array.from({ length: 10 }, (_, at) => visit("A", `a${at}`, Array(6).fill(at === 0 ? 1 : 5), "airport")),
  );
  expect(answers.rows[0][1]).toEqual({ value: 4.6, low: expect.closeTo(3.695, 2), high: 5 });
});
