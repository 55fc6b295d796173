import { parseActs, shapeOf } from "@turnwise/core-types";
import { describe, expect, it } from "vitest";
import { nBest, script } from "../testing/script.ts";
import { systemStates } from "../tracker/replay.ts";
import { trainingSetOf } from "../training/training-set.ts";
import { fitGraph, reachesClosing } from "./fit-graph.ts";
import { graphManager } from "./manager.ts";

const times = (count, dialogue) => Array.from({ length: count }, (_, id) => ({ ...dialogue, id: `${id}` }));

const said = (reply, ...answer) => script("", "S request(from)", `U ${reply}`, ...answer);

function heardAs(scores, ...answer) {
  const dialogue = said(Object.keys(scores)[0], ...answer);
  dialogue.turns[1].heard = nBest(scores);
  return dialogue;
}

function choicesAfter(dialogue, dialogues, options) {
  const set = trainingSetOf(dialogues);
  const manager = graphManager(options).train(set);
  const choices = manager.choices(systemStates(dialogue, set, "manager").at(-1));
  return choices.map(({ acts, score }) => [shapeOf(acts), score]);
}

const attributesOf = (graph) => [...new Set(graph.nodes.flatMap(({ attributes }) => attributes))].sort();

describe("node labels", () => {
  const dialogues = [
    ...times(3, heardAs({ "inform(from=Oakland)": 0.9 })),
    heardAs({ "inform(from=12 Elm Row)": 0.3 }),
  ];

  it.each([
    ["values", ["from=<rare>", "from=oakland"]],
    ["names", ["from"]],
    ["confidence", ["from:high", "from:low"]],
  ])("spell attributes by their %s", (labels, expected) => {
    expect(attributesOf(fitGraph(trainingSetOf(dialogues), "system", labels))).toEqual(expected);
  });

  it("store a rare value only when asked to", () => {
    const stored = (options) =>
      JSON.stringify(graphManager({ labels: "values" }).train(trainingSetOf(dialogues, options)).toData());
    expect(stored({})).not.toMatch(/elm row/i);
    expect(stored({ keepRare: true })).toMatch(/elm row/);
  });

  it("hold the whole prompt in the system's seat, and what was heard of it in the user's", () => {
    const set = trainingSetOf([script("", "S hello & request(from)", "U1 help")]);
    const firstAct = (seat) => fitGraph(set, seat, "names").nodes[0].edges[0].act;
    expect([firstAct("system"), firstAct("user")]).toEqual(["hello() & request(from)", "hello()"]);
  });
});

describe("a closing state", () => {
  it.each([
    [["S request(from)", "U bye"], true],
    [["U inform(from=a)", "S offer(name=b)"], true],
    [["S offer(name=b)", "U request(fare)", "S sorry"], false],
  ])("ends %j: %s", (lines, expected) => {
    const dialogue = script("", ...lines);
    const { domain } = trainingSetOf([dialogue]);
    expect(reachesClosing(dialogue, domain)).toBe(expected);
    expect(reachesClosing({ ...dialogue, ending: "turn-limit" }, domain)).toBe(false);
  });
});

describe("the graph manager", () => {
  it("scores a node's edges by maximum likelihood, and keeps other acts in reserve", () => {
    const dialogues = [
      ...times(3, said("inform(from=a)", "S offer(name=x)")),
      said("inform(from=a)", "S sorry"),
    ];
    const [first, second, reserve] = choicesAfter(said("inform(from=a)"), dialogues);
    expect([first, second]).toEqual([
      ["offer(name)", 0.75],
      ["sorry()", 0.25],
    ]);
    expect(reserve[0]).toBe("request(from)");
    expect(reserve[1]).toBeLessThan(0.001);
  });

  it("answers a value that it has never met as it answered rare ones", () => {
    const dialogues = [
      ...times(3, said("inform(from=a)", "S offer(name=x)")),
      said("inform(from=b)", "S canthelp"),
    ];
    expect(choicesAfter(said("inform(from=c)"), dialogues, { labels: "values" })[0]).toEqual([
      "canthelp()",
      1,
    ]);
  });

  it("reads an N-best list by its top meaning, by Eqs. 2–3 or by Eq. 1", () => {
    // "help" is never heard here. "negate" is likelier than "affirm", but its answer is less certain.
    const dialogues = [
      ...times(10, heardAs({ affirm: 1 }, "S offer(name=x)")),
      ...times(6, heardAs({ negate: 1 }, "S sorry")),
      ...times(4, heardAs({ negate: 1 }, "S canthelp")),
      ...times(20, {
        turns: [
          { speaker: "system", acts: parseActs("hello") },
          ...heardAs({ help: 1 }, "S example").turns.slice(1),
        ],
      }),
    ];
    const doubtful = heardAs({ help: 0.4, negate: 0.32, affirm: 0.28 });
    const answer = (decoding) => choicesAfter(doubtful, dialogues, { decoding })[0][0];
    expect(["top", "two-step", "joint"].map(answer)).toEqual(["example()", "sorry()", "offer(name)"]);
  });

  it("keeps its options through saving and loading", () => {
    const trained = graphManager({ labels: "values", decoding: "joint" }).train(
      trainingSetOf([said("help", "S sorry")]),
    );
    const loaded = graphManager().load(JSON.parse(JSON.stringify(trained.toData())));
    expect(loaded.toData()).toEqual(trained.toData());
    expect(loaded.settings.decoding).toBe("joint");
  });

  it("refuses an option that it does not have", () => {
    expect(() => graphManager({ labels: "slots" })).toThrow(/labels.*"values".*got "slots"/);
  });
});
