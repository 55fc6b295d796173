import { Random } from "@turnwise/numerics";
import fc from "fast-check";
import { describe, expect, it } from "vitest";
import { IprGraph } from "./index.ts";
import { anyCorpus, anyDialogue, follow, graphOf, stepsOf } from "./testing/scripts.ts";

const chances = ({ choices }) =>
  Object.fromEntries(choices.map(({ act, kind, probability }) => [act ?? kind, probability]));

describe("choosing", () => {
  const graph = graphOf(...Array(5).fill("S:ask U:yes"), "S:ask U:no", "S:ask S:example", "S:ask");
  const asked = follow(graph.start(), "S:ask");

  it("gives each party its distribution, with waiting and hanging up", () => {
    expect(chances(asked.outlook("user"))).toEqual({ yes: 5 / 8, no: 1 / 8, wait: 1 / 8, end: 1 / 8 });
    expect(chances(asked.outlook("system"))).toEqual({ wait: 6 / 8, example: 1 / 8, end: 1 / 8 });
  });

  it.each([
    ["likeliest", 1],
    ["proportional", 5 / 8],
    ["uniform", 1 / 4],
  ])("by the rule %s, takes the commonest act %d of the time", (rule, share) => {
    const random = Random.fromSeed(1);
    const acts = Array.from({ length: 4000 }, () => asked.choose("user", { rule, random }).act);
    expect(acts.filter((act) => act === "yes").length / acts.length).toBeCloseTo(share, 1);
  });

  it("lets the user open", () => {
    const start = graphOf("U:hi S:hello").start();
    expect([start.choose("user").act, start.choose("system").kind]).toEqual(["hi", "wait"]);
  });

  it("obeys a veto here, then elsewhere, and gives up only if nothing is allowed anywhere", () => {
    const walk = follow(graphOf("U:go S:a", "U:go S:a", "U:go S:b", "U:go+x S:c").start(), "U:go");
    const except = (...acts) =>
      walk.choose("system", { allows: ({ kind, act }) => kind === "speak" && !acts.includes(act) });
    expect(except("a")).toMatchObject({ act: "b", probability: 1, smoothing: "none" });
    expect(except("a", "b")).toMatchObject({ act: "c", smoothing: "same-act" });
    expect(except("a", "b", "c")).toBeUndefined();
  });
});

describe("smoothing", () => {
  const graph = graphOf(
    "S:hello U:inform+from S:confirm U:yes+sure S:result",
    "S:hello U:help S:explain U:yes+time S:ask U:inform+to S:result",
  );
  const reply = (script, options?) => {
    const { act, smoothing } = follow(graph.start(options), script).choose("system");
    return [act, smoothing];
  };

  it("follows an edge with the same act, even if the attributes are new", () => {
    expect(reply("S:hello U:inform+from")).toEqual(["confirm", "none"]);
    expect(reply("S:hello U:inform+elsewhere")).toEqual(["confirm", "none"]);
  });

  it("jumps to the very node where it exists", () => {
    const walk = follow(graphOf("S:a U:x S:b", "S:c U:y S:a U:z").start(), "S:c U:y S:a U:x");
    expect(walk.choose("system")).toMatchObject({ act: "b", smoothing: "existing-node" });
  });

  it("adds that jump as an edge for this dialogue alone", () => {
    const start = graphOf("S:a U:x", "S:a U:y S:b U:x S:a").start();
    const jump = "S:a U:x S:a";
    expect(follow(start, jump).smoothing).toBe("existing-node");
    expect(follow(start, `${jump} U:x S:a`).smoothing).toBe("none");
    expect(follow(start, jump).smoothing).toBe("existing-node");
  });

  it("takes the node with the same act that is nearest to closing, or else most alike", () => {
    expect(reply("S:hello U:yes+time")).toEqual(["result", "same-act"]);
    expect(reply("S:hello U:yes+time", { sameAct: "similar" })).toEqual(["ask", "same-act"]);
  });

  it("takes the nearest label for an act never seen, in either role", () => {
    expect(reply("S:hello U:helps")).toEqual(["explain", "nearest-node"]);
    expect(follow(graph.start(), "S:hello U:inform+from S:confirms").choose("user")).toMatchObject({
      act: "yes",
      smoothing: "nearest-node",
    });
  });

  it("needs none on a training dialogue", () => {
    fc.assert(
      fc.property(anyCorpus, (corpus) => {
        let walk = IprGraph.fit(corpus).start();
        for (const step of corpus.at(-1)) {
          walk = walk.after(step);
          expect(walk.smoothing).toBe("none");
          expect(walk.node).toMatchObject(walk.state);
        }
      }),
      { seed: 1 },
    );
  });

  it("gives both parties a distribution after any dialogue, whatever the graph was asked before", () => {
    fc.assert(
      fc.property(
        anyCorpus,
        anyDialogue,
        anyDialogue,
        fc.constantFrom("closing", "similar"),
        (corpus, earlier, dialogue, sameAct) => {
          const outlooks = (on, steps) => {
            let walk = on.start({ sameAct });
            return steps.flatMap((step) => {
              walk = walk.after(step);
              return ["system", "user"].map((speaker) => chances(walk.outlook(speaker)));
            });
          };
          const used = IprGraph.fit(corpus);
          outlooks(used, earlier);
          const found = outlooks(used, dialogue);
          expect(found).toEqual(outlooks(IprGraph.fit(corpus), dialogue));
          for (const outlook of found)
            expect(Object.values(outlook).reduce((a, b) => a + b)).toBeCloseTo(1, 9);
        },
      ),
      { seed: 2 },
    );
  });
});

describe("the user's loop avoidance", () => {
  const loop = "S:ask U:what S:ask";
  const stuck = `${loop} U:what S:ask U:what S:ask`;

  it("takes another edge, and makes hanging up no likelier", () => {
    const walk = follow(graphOf(`${stuck} U:inform`, loop).start(), loop);
    expect(chances(walk.outlook("user", { avoidLoops: false }))).toEqual({
      what: 0.5,
      inform: 0.25,
      end: 0.25,
    });
    expect(chances(walk.outlook("user"))).toEqual({ inform: 0.75, end: 0.25 });
  });

  it("smooths to another node when every edge loops", () => {
    const walk = follow(graphOf(stuck, "S:ask U:inform").start(), loop);
    expect(walk.choose("user")).toMatchObject({ act: "inform", smoothing: "same-act" });
  });

  it("loops when the whole graph offers nothing else", () => {
    expect(follow(graphOf(stuck).start(), loop).choose("user").act).toBe("what");
  });

  it("does not aim twice at a node that the real attributes keep it from reaching", () => {
    const graph = graphOf("U:a+x", "U:a+x", "U:a+x", "U:a", "U:b");
    const move = graph.start().choose("user");
    const walk = graph.start().after({ speaker: "user", act: move.act, attributes: [] }, move);
    expect(walk.choose("user", { allows: ({ kind }) => kind === "speak" }).act).toBe("b");
  });
});

describe("a turn drawn from an outlook", () => {
  it("counts its edge as visited, though the attributes given led elsewhere", () => {
    const graph = graphOf("S:ask U:give+a", "S:ask U:help", "S:hi U:help S:ask U:give+b");
    const asked = follow(graph.start(), "S:ask");
    const [give, ask] = stepsOf("U:give+b S:ask");
    const choicesAfter = (walk) => Object.keys(chances(walk.after(ask).outlook("user")));
    expect(choicesAfter(asked.after(give))).toEqual(["give", "help"]);
    expect(choicesAfter(asked.afterOwn(give, asked.outlook("user")))).toEqual(["help"]);
  });
});
