import { parseActs } from "@turnwise/core-types";
import { Random } from "@turnwise/numerics";
import { expect, it } from "vitest";
import { Database } from "../database/database.ts";
import { inferDomain } from "../domain/infer.ts";
import { nBest, script } from "../testing/script.ts";
import { systemStart, track } from "../tracker/state.ts";
import { learnTrust, trustedConstraints } from "./trust.ts";

const domain = inferDomain([script("a", "U inform(food=thai)", "S offer(name=lotus)")]);
const database = new Database(
  [
    { name: "lotus", food: "thai" },
    { name: "roma", food: "italian" },
  ],
  domain,
);
const believing = (score) =>
  track(systemStart(domain), { speaker: "user", meanings: nBest({ "inform(food=thai)": score }), words: [] });

it("overlooks a doubtful value as often as the logged system did, and a certain one never", () => {
  const turns = Array.from({ length: 400 }, (_, at) => [
    believing(at % 2 === 0 ? 0.45 : 0.95),
    parseActs(`offer(name=${at % 8 < 6 && at % 2 === 0 ? "roma" : "lotus"})`),
  ]);
  const trust = learnTrust(turns, database);
  const actedOn = (score) =>
    Array.from(
      { length: 1000 },
      (_, call) => trustedConstraints(believing(score), trust, Random.fromSeed(call)).size,
    ).filter(Boolean).length / 1000;
  expect(actedOn(0.45)).toBeCloseTo(0.25, 1);
  expect([actedOn(0.95), actedOn(1)]).toEqual([1, 1]);
});
