import { parseActs } from "@turnwise/core-types";
import { Random } from "@turnwise/numerics";

const FOODS = ["thai", "greek", "indian", "french"];
const NAMES = ["lotus", "olive tree", "saffron", "chez nous"];

export const CAFES = NAMES.map((name, at) => ({ name, food: FOODS[at], phone: `555 010${at}` }));

/** Calls to a line that finds a café by its food, and tells its phone number. */
export function cafeCalls(count) {
  const random = Random.fromSeed(1);
  return Array.from({ length: count }, (_, index) => {
    const { name, food, phone } = random.pick(CAFES);
    const turn = (speaker) => (text, acts) => ({ speaker, text, acts: parseActs(acts) });
    const [system, user] = [turn("system"), turn("user")];
    const refusal = [
      user("danish", "inform(food=danish)"),
      system("There is no danish place.", "canthelp(food=danish)"),
    ];
    const turns = [
      system("What food would you like?", "request(food)"),
      ...(random.chance(0.2) ? refusal : []),
      user(`${food} please`, `inform(food=${food})`),
      ...(random.chance(0.3)
        ? [system(`You want ${food}, right?`, `confirm(food=${food})`), user("yes", "affirm")]
        : []),
      system(`${name} serves ${food} food.`, `offer(name="${name}") & inform(food=${food})`),
      user("phone number", "request(phone)"),
      system(`The number of ${name} is ${phone}.`, `offer(name="${name}") & inform(phone="${phone}")`),
      user("bye", "bye"),
      system("Goodbye.", "bye"),
    ];
    return { id: `call-${index}`, goal: { constraints: { food }, requests: ["phone"] }, turns };
  });
}
