import { parseActs } from "@turnwise/core-types";
import { Random } from "@turnwise/numerics";
import { runDialogue } from "../../loop/loop.ts";
import { Model } from "../../model/model.ts";
import { modelDataOf, trainPart } from "../../model/train.ts";
import { script } from "../../testing/script.ts";
import { trainingSetOf } from "../../training/training-set.ts";
import { callerParty } from "../party.ts";

export const DINERS = [
  { name: "lotus", food: "thai", area: "north", phone: "1", address: "a" },
  { name: "orchid", food: "thai", area: "south", phone: "2", address: "b" },
  { name: "olive", food: "greek", area: "north", phone: "3", address: "c" },
  { name: "vesuvio", food: "pizza", area: "south", phone: "4", address: "d" },
];

/**
 * Calls to a made-up restaurant line. Three callers in ten first want Martian food, which there is none of.
 * Four in ten break in on the example, and one in ten each is silent or unintelligible at the area.
 */
export function dinerCalls(count) {
  return Array.from({ length: count }, (_, index) => {
    const random = Random.fromSeed(1).fork(index);
    const row = random.pick(DINERS);
    const { name, food, area } = row;
    const request = random.pick(["phone", "address"]);
    const first = random.chance(0.3) ? "martian" : food;
    const otherArea = area === "north" ? "south" : "north";
    const lines = [
      "S hello & request(food) & example(food=thai)",
      `U${random.chance(0.4) ? 3 : ""} inform(food=${first})`,
    ];
    if (first !== food) lines.push("S canthelp(food=martian)", `U inform(food=${food})`);
    lines.push("S request(area)");
    if (random.chance(0.2)) lines.push(random.pick(["U", "U ?"]), "S sorry & request(area)");
    lines.push(`U inform(area=${area})`);
    if (random.chance(0.3))
      lines.push(`S expl-conf(area=${otherArea})`, "U negate", "S request(area)", `U inform(area=${area})`);
    if (random.chance(0.4)) lines.push(`S expl-conf(area=${area})`, "U affirm");
    if (random.chance(0.25))
      lines.push(`S offer(name=elsewhere, area=${otherArea})`, `U inform(area=${area})`);
    lines.push(`S offer(name=${name}, food=${food}, area=${area})`, `U request(${request})`);
    lines.push(`S offer(name=${name}) & inform(${request}=${row[request]})`, "U thankyou & bye");
    return {
      ...script(`diner-${index}`, ...lines),
      goal: { constraints: { food, area }, requests: [request] },
    };
  });
}

/** A model with no more than it takes to make calls. */
export function callerModel(dialogues, { method = "default", ...options } = {}) {
  const set = trainingSetOf(dialogues, options);
  const parts = Object.entries({ caller: method, habits: "default", wording: "default" });
  return new Model(
    modelDataOf(set, Object.fromEntries(parts.map(([name, how]) => [name, trainPart(set, name, how, 1)]))),
  );
}

/** A sound restaurant bot, whose act types and order of questions are not the logged system's. */
export function dinerBot() {
  const wanted = {};
  return (acts) => {
    for (const { type, slots } of acts) if (type === "inform") Object.assign(wanted, slots);
    const missing = ["area", "food"].find((slot) => !(slot in wanted));
    if (missing) return `ask(${missing})`;
    const row = DINERS.find(({ food, area }) => food === wanted.food && area === wanted.area);
    if (!row) return "nooffer";
    const [asked] = Object.keys(acts.find(({ type }) => type === "request")?.slots ?? {});
    return asked
      ? `inform(${asked}=${row[asked]})`
      : `recommend(name=${row.name}, food=${row.food}, area=${row.area})`;
  };
}

/** Calls to bots that are given the caller's last acts and goal, and answer in notation. */
export function phone(model, newBot, { count = 200, behaviour, turnLimit } = {}) {
  return Array.from({ length: count }, (_, index) => {
    const bot = newBot();
    const user = callerParty(model, Random.fromSeed(index), behaviour);
    const respond = (turn) => ({ acts: parseActs(bot(turn?.heard[0]?.acts ?? [], user.goal())) });
    return runDialogue({ respond }, { id: `${index}`, user, turnLimit });
  });
}

/** A bot that says these things in turn, and then the last for ever. Each may be a function of the goal. */
export function reciting(...prompts) {
  return () => {
    let said = 0;
    return (_acts, goal) => {
      const prompt = prompts[Math.min(said++, prompts.length - 1)];
      return typeof prompt === "function" ? prompt(goal) : prompt;
    };
  };
}

export function shareOf(items, test) {
  return items.filter(test).length / items.length;
}
