import { formatActs, shapeOf } from "@turnwise/core-types";
import { describe, expect, it } from "vitest";
import { decodeModel, encodeModel } from "../model/file.ts";
import { predictNextAct } from "../model/predict.ts";
import { train } from "../model/train.ts";
import { simulate } from "../simulation/simulate.ts";
import { script } from "../testing/script.ts";
import { updateFrom } from "./from-dialogues.ts";
import { practise } from "./practice.ts";

const FOODS = ["thai", "greek", "polish"];
const database = FOODS.map((food) => ({ name: `${food} house`, food }));

/** Calls to a system that checks the answer `checks` times before it acts on it. */
function calls(count, checks, question = "request(food) | What food?") {
  return Array.from({ length: count }, (_, index) => {
    const food = FOODS[index % FOODS.length];
    const checking = Array(checks(index))
      .fill([`S expl-conf(food=${food})`, "U affirm"])
      .flat();
    const lines = [
      `S ${question}`,
      `U inform(food=${food})`,
      ...checking,
      `S offer(name=${food} house, food=${food})`,
      "U bye",
    ];
    return { ...script(`${index}`, ...lines), goal: { constraints: { food }, requests: [] } };
  });
}
const reloaded = async (model) => decodeModel(new TextEncoder().encode(await encodeModel(model)));

describe.each(["default", "mlp", "graph"])("the %s manager", (manager) => {
  const fussy = train(
    calls(60, (index) => (index % 5 === 0 ? 0 : 1)),
    { database, methods: { manager } },
  );

  it("learns by practice to drop a needless check", async () => {
    const { model, curve, kept } = practise(fussy, { dialogues: 4000 });
    const dialogues = [...simulate(await reloaded(model), 20, { seed: 9 })];
    expect(
      dialogues.filter(({ success, turns }) => success && turns.length === 4).length,
    ).toBeGreaterThanOrEqual(18);
    expect(kept.meanTurns).toBeLessThan(curve[0].meanTurns - 1);
  });

  it("follows a changed system from new dialogues alone", async () => {
    const newer = calls(150, () => 0, "hello & request(food) | Good day. What food?");
    const updated = await reloaded(updateFrom(fussy, newer));
    const shapes = (model) => predictNextAct(model, newer[0]).map(({ acts }) => shapeOf(acts));
    expect(shapes(fussy)[0]).toBe("request(food)");
    expect(shapes(updated)).toEqual(["hello()&request(food)", "offer(food,name)"]);
    const openings = [...simulate(updated, 5)].map(
      ({ turns: [{ acts, text }] }) => `${formatActs(acts)} ${text}`,
    );
    expect(openings).toContain("hello() & request(food) Good day. What food?");
  });
});

it("says what practice needs where success cannot be told", () => {
  const model = train([script("a", "S frob", "U nicate"), script("b", "S frob", "U nicate")]);
  expect(() => practise(model)).toThrow('the role "result"');
});
