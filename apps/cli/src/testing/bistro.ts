import { writeFileSync } from "node:fs";
import { parseActs } from "@turnwise/core-types";
import { encodeModel, train } from "@turnwise/dialogue";

const ROWS = [
  { name: "lotus", food: "thai", phone: "111" },
  { name: "roma", food: "italian", phone: "222" },
];

/** Takes minutes to say, so a test can always break in on it. */
export const WELCOME = `Welcome to the ${"very ".repeat(400)}best guide.`;

/** Tries to be markup, a terminal command and another turn. */
const FAREWELL = "Bye <img src=x onerror=alert(1)> \u001b[31m\nSystem: again";

/** Writes a small model that finds restaurants, and whose answers are certain. */
export async function writeBistro(path, { opening = WELCOME, methods = {} } = {}) {
  const system = (acts, text) => ({ speaker: "system", acts: parseActs(acts), text });
  const user = (acts, text) => ({ speaker: "user", acts: parseActs(acts), text });
  const dialogues = Array.from({ length: 30 }, (_, at) => {
    const { name, food, phone } = ROWS[at % 2];
    const turns = [
      system("hello & request(food)", `${opening} What would you like to eat?`),
      user(`inform(food=${food})`, `some ${food} food`),
      system(`offer(name=${name}) & inform(food=${food})`, `Try ${name}. It is ${food}.`),
      user("request(phone)", "the number please"),
      system(`offer(name=${name}) & inform(phone=${phone})`, `Call ${name} on ${phone}.`),
      user("bye", "goodbye"),
      system("bye", FAREWELL),
    ];
    return { id: `${at}`, turns };
  });
  writeFileSync(path, await encodeModel(train(dialogues, { database: ROWS, methods })));
}
