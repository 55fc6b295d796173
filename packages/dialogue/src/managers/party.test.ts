import { formatActs, parseActs } from "@turnwise/core-types";
import { Random } from "@turnwise/numerics";
import { describe, expect, it } from "vitest";
import { Model } from "../model/model.ts";
import { modelDataOf, trainPart } from "../model/train.ts";
import { nBest, script } from "../testing/script.ts";
import { trainingSetOf } from "../training/training-set.ts";
import { ManagerParty } from "./party.ts";

const rows = [
  { name: "lotus", food: "thai", phone: "1" },
  { name: "orchid", food: "thai" },
  { name: "roma", food: "italian", phone: "3" },
];
const dialogues = [1, 2, 3].map((id) =>
  script(
    `${id}`,
    "S request(food) & example(food=thai)",
    "U inform(food=greek)",
    "S canthelp(food=greek)",
    "U inform(food=italian)",
    "S select(food=italian) & select(food=greek)",
    "U inform(food=italian)",
    "S expl-conf(food=italian)",
    "U affirm",
    "S offer(name=roma) & inform(food=italian)",
    "U request(phone) & reqalts",
    "S offer(name=roma) & inform(phone=3)",
    "U bye",
  ),
);

function partyWith(database, options) {
  const set = trainingSetOf(dialogues, { database });
  const parts = {
    filler: trainPart(set, "filler", "default", 1),
    wording: trainPart(set, "wording", "default", 1),
  };
  const party = new ManagerParty(new Model(modelDataOf(set, parts)), Random.fromSeed(1), options);
  /** Hears an N-best list, and says one of the shapes offered. */
  return (heard, shapes) => {
    const move = party.hear({ speaker: "user", heard: nBest(heard) }) ?? party.say(nBest(shapes));
    return move.end ? "(ends)" : formatActs(move.acts);
  };
}

describe("a manager's party", () => {
  it("never confirms a value that it does not hold", () => {
    const turn = partyWith(rows);
    const shapes = { "expl-conf(food)": 0.9, "example(food) & request(food)": 0.1 };
    expect(turn({}, shapes)).toBe("request(food) & example(food=thai)");
    expect(turn({ "inform(food=korean)": 0.4 }, shapes)).toBe("expl-conf(food=korean)");
    expect(turn({ "inform(food=thai)": 0.5 }, { "select(food)": 1 })).toBe(
      "select(food=thai) & select(food=korean)",
    );
  });

  it("lets the search decide between a result and a refusal", () => {
    const turn = partyWith(rows);
    const shapes = (offer) => ({
      "inform(food) & offer(name)": offer,
      "canthelp(food)": 0.7 - offer,
      "request(food)": 0.3,
    });
    expect(turn({ "inform(food=greek)": 1 }, shapes(0.69))).toBe("canthelp(food=greek)");
    expect(turn({ "inform(food=italian)": 1 }, shapes(0.01))).toBe("offer(name=roma) & inform(food=italian)");
  });

  it("keeps to its offer until asked for another, and invents no fact", () => {
    const turn = partyWith(rows);
    const shapes = { "inform(phone) & offer(name)": 1 };
    const first = turn({ "inform(food=thai)": 1 }, shapes);
    expect(turn({ "request(phone)": 1 }, shapes)).toBe(first);
    expect([first, turn({ reqalts: 1 }, shapes)].sort()).toEqual([
      "offer(name=lotus) & inform(phone=1)",
      "offer(name=orchid) & inform(phone=unknown)",
    ]);
  });

  it("gives results like the corpus's where there is no database", () => {
    expect(partyWith(undefined)({ "inform(food=italian)": 1 }, { "inform(phone) & offer(name)": 1 })).toBe(
      "offer(name=roma) & inform(phone=3)",
    );
  });

  it("lets a user's rules veto or replace a choice", () => {
    const rules = [
      (acts) => (acts[0].type === "offer" ? "veto" : undefined),
      (_, state) => (state.length > 2 ? parseActs("transfer(to=agent)") : undefined),
    ];
    const turn = partyWith(rows, { rules });
    const shapes = { "inform(food) & offer(name)": 0.9, "expl-conf(food)": 0.1 };
    expect(turn({ "inform(food=thai)": 1 }, shapes)).toBe("expl-conf(food=thai)");
    expect(turn({ affirm: 1 }, shapes)).toBe("transfer(to=agent)");
  });

  it("ends the call on a goodbye, as the logged system did", () => {
    expect(partyWith(rows)({ bye: 1 }, { "request(food)": 1 })).toBe("(ends)");
  });
});
