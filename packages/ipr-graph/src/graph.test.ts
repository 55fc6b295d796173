import { InputError } from "@turnwise/core-types";
import fc from "fast-check";
import { describe, expect, it } from "vitest";
import { busiestPaths, IprGraph } from "./index.ts";
import { anyCorpus, follow, graphOf, stepsOf } from "./testing/scripts.ts";

const scripts = [
  "S:ask U:inform+from S:result",
  "S:ask U:inform+from S:result",
  "S:ask U:help S:explain",
  "S:ask",
];
const graph = graphOf(...scripts);

describe("fitting", () => {
  it("counts nodes and each side's edges", () => {
    expect(graph.size).toEqual({ nodes: 6, closingNodes: 3, edges: 5, systemEdges: 3, userEdges: 2 });
  });

  it("measures the way to the end of a dialogue that closed properly", () => {
    const { nodes } = IprGraph.fit(scripts.map(stepsOf), {
      closes: (steps) => steps.at(-1).act === "result",
    });
    expect(nodes.map((node) => node.distanceToClosing)).toEqual([3, 2, 1, 0, Infinity, Infinity]);
  });

  it("takes attributes as a set, and keeps apart those that only spell alike", () => {
    expect(graphOf("U:x+a+b", "U:x+b+a+a").size.nodes).toBe(2);
    expect(graphOf("U:x+a+b", "U:x+a;b").size.nodes).toBe(3);
  });

  it("refuses no steps, and names a bad step", () => {
    expect(() => IprGraph.fit([[]])).toThrow("at least one step");
    expect(() => IprGraph.fit([[{ speaker: "bot", act: "a", attributes: [] }]])).toThrow(
      "dialogue 0, step 0: speaker",
    );
  });
});

describe("deriving a graph", () => {
  it("adds dialogues to a saved graph as if all had been fitted at once", () => {
    fc.assert(
      fc.property(anyCorpus, anyCorpus, (old, fresh) => {
        const loaded = IprGraph.fromData(JSON.parse(JSON.stringify(IprGraph.fit(old).toData())));
        expect(loaded.withDialogues(fresh).toData()).toEqual(IprGraph.fit([...old, ...fresh]).toData());
        expect(loaded.toData()).toEqual(IprGraph.fit(old).toData());
      }),
      { seed: 1 },
    );
  });

  it("changes the system's choice by added or reweighted edges, and leaves the original alone", () => {
    const answer = (of) => follow(of.start(), "S:ask U:inform+from").choose("system").act;
    const step = { speaker: "system", act: "confirm", attributes: ["from"] };
    const added = graph.withEdges([{ from: 2, step, weight: 2.5 }]);
    const removed = added.reweighted(({ act, weight }) => (act === "confirm" ? 0 : weight));
    expect([added, removed, graph].map(answer)).toEqual(["confirm", "result", "result"]);
    expect(removed.size.edges).toBe(graph.size.edges);
    expect(() => graph.reweighted(() => NaN)).toThrow("edge from node 0 to 1");
    expect(() => graph.withEdges([{ from: 9, step, weight: 1 }])).toThrow("from 0 to 5, got 9");
  });
});

it.each([
  [{ format: "other" }, "format"],
  [{ strings: [] }, "nodes.0: a string's index"],
  [
    {
      nodes: [
        [0, 0, null],
        [0, 0, null],
      ],
    },
    "nodes.1: it repeats nodes.0",
  ],
  [{ edges: [[0, 6, 1]] }, "edges.0: the node must be from 1 to 5"],
  [{ edges: [[0, 1, -1]] }, "edges[0][2]"],
  [{ ends: [[0, 1, 1]] }, "ends.0"],
])("refuses data damaged with %j", (damage, place) => {
  const load = () => IprGraph.fromData({ ...graph.toData(), ...damage });
  expect(load).toThrow(InputError);
  expect(load).toThrow(place);
});

describe("the busiest paths", () => {
  const spell = ({ edges, probability }) =>
    `${edges.map(({ act }) => act).join(" ")} ${probability.toFixed(3)}`;

  it("are whole dialogues, likeliest first", () => {
    expect(busiestPaths(graphOf(...scripts, "S:ask", "S:ask"), 9).map(spell)).toEqual([
      "ask 0.500",
      "ask inform result 0.333",
      "ask help explain 0.167",
    ]);
  });

  it("go round a loop when that is likely", () => {
    expect(busiestPaths(graphOf("S:a S:a S:b"), 3).map(spell)).toEqual([
      "a b 0.500",
      "a a b 0.250",
      "a a a b 0.125",
    ]);
  });
});
