import { expect, it } from "vitest";
import { Database } from "../database/database.ts";
import { inferDomain } from "../domain/infer.ts";
import { nBest, script } from "../testing/script.ts";
import { systemStart, track } from "../tracker/state.ts";
import { bestSupported } from "./lookup.ts";

const domain = inferDomain([script("a", "U inform(food=thai)", "S offer(name=lotus)")]);
const rows = [
  { name: "lotus", food: "thai", area: "north" },
  { name: "siam", food: "thai", area: "west" },
];

function favoured(meanings) {
  const state = track(systemStart(domain), { speaker: "user", meanings: nBest(meanings), words: [] });
  return bestSupported(rows, new Database(rows, domain), state).map(({ name }) => name);
}

it("favours the row that agrees with a faintly heard value", () => {
  expect(favoured({ "inform(food=thai)": 0.9, "inform(food=thai, area=West)": 0.1 })).toEqual(["siam"]);
});

it("favours none where no row has the value, or the caller does not care", () => {
  expect(favoured({ "inform(area=south)": 0.2, "inform(area=dontcare)": 0.2 })).toEqual(["lotus", "siam"]);
});
